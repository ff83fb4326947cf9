"""How much the product accepts. Each limit is far above what a real table brings."""

PLAYERS = 100
NAME_LENGTH = 60
FOLDED_NAME_LENGTH = 20 * NAME_LENGTH  # folding can turn one character into 18
ID_LENGTH = 64
# 100 players of Advanced who roll thrice and announce take 25,200 moves.
MOVES = 40_000
NESTING = 12
RECORD_BYTES = 8 * 1024 * 1024
MOVE_BYTES = 16 * 1024
# The most that a move and a whole record can take once they are stored with ids and times.
STORED_MOVE_BYTES = 800
STORED_RECORD_BYTES = 32 * 1024 * 1024
BACKUP_BYTES = 100 * 1024 * 1024
BACKUP_GAMES = 50_000
ZIP_UNPACKED_BYTES = 500 * 1024 * 1024
ZIP_FILES = 100
ALIASES = 1000
HOUSE_CARDS = 50  # that a device can save
# A collection in the profile, where merging copies may bring more than one device can save
MERGED_ITEMS = 200
DELETED_ITEMS = 500
NOTE_LENGTH = 200
POINTS = 999  # in a way, a bonus, a typed box or an adjustment
TOTAL = 99_999  # of a card that holds only its total
# A rule set's definition
DEFINITION_BYTES = 32 * 1024
BOXES = 30
COLUMNS = 8
WAYS = 200  # of all its boxes together
ROLLS = 6
MULTIPLIER = 10
EVENING_GAMES = 30
SEASONS = 50
PARCEL_BYTES = 8 * 1024 * 1024  # what one phone sends to another, unpacked
# A spreadsheet, or another app's export
IMPORT_BYTES = 20 * 1024 * 1024
IMPORT_UNPACKED_BYTES = 50 * 1024 * 1024
IMPORT_ROWS = 20_000
IMPORT_COLUMNS = 200
IMPORT_SHEETS = 500
IMPORT_CELLS = 1_000_000  # with the empty ones that the file spells out
IMPORT_CELL_LENGTH = 10_000
IMPORT_FORMATS = 200_000  # a workbook's styles, merged ranges and the like
REMEMBERED_GAMES = 40_000  # of all imports, so that each can be removed
PAST_IMPORT_BYTES = 400 * 1024
