"""The message for each error code. A released code keeps its meaning."""

from yahtzee.i18n import N_, NN_

MESSAGES: dict[str, str] = {
    # Text that is not a record
    "empty": N_("There is nothing to read: it is empty."),
    "not_text": N_("This is not JSON text in UTF-8."),
    "not_json": N_(
        "This is not valid JSON, or it is cut short (line %(line)s, column %(column)s)."
    ),
    "json_comment": N_("JSON has no comments: remove the one on line %(line)s."),
    "json_comma": N_("JSON has no comma after a last item: remove the one on line %(line)s."),
    "json_quotes": N_("JSON takes only straight double quotes (line %(line)s, column %(column)s)."),
    "json_fence": N_("Remove the ``` lines around the JSON."),
    "too_deep": NN_(
        "The JSON is nested more than %(limit)s level deep.",
        "The JSON is nested more than %(limit)s levels deep.",
    ),
    "too_large": N_("This is larger than the limit of %(limit)s."),
    "not_a_record": N_("This is not a Yahtzee game record."),
    "is_a_backup": N_("This is a backup, not one game’s record. Import it under “Your data”."),
    "newer_format": N_("This was saved by a newer version (format %(format)s). Update the app."),
    "not_an_object": N_("“%(field)s” must be a JSON object."),
    "not_a_list": N_("“%(field)s” must be a list."),
    "not_a_number": N_("“%(field)s” must be a whole number, not “%(value)s”."),
    "quoted_number": N_("“%(field)s” must be a number without quotation marks around it."),
    "not_a_string": N_("“%(field)s” must be text."),
    "not_a_flag": N_("“%(field)s” must be true or false."),
    "not_a_time": N_("“%(field)s” must be a date and time such as 2030-01-31T19:30:00+01:00."),
    "not_a_choice": N_("“%(field)s” must be one of: %(choices)s."),
    "out_of_range": N_("“%(field)s” must be from %(low)s to %(high)s."),
    "list_length": NN_(
        "“%(field)s” must list 1 to %(limit)s item.", "“%(field)s” must list 1 to %(limit)s items."
    ),
    "long_text": NN_(
        "“%(field)s” has at most %(limit)s character.",
        "“%(field)s” has at most %(limit)s characters.",
    ),
    "bad_text": N_("“%(field)s” cannot hold line breaks or control characters."),
    "large_field": N_("“%(field)s” is larger than the limit of %(limit)s KB."),
    "missing_field": N_("“%(field)s” is missing."),
    "unknown_field": N_("“%(field)s” is not a known field."),
    "repeated_field": N_("“%(field)s” is given twice."),
    "bad_game_id": N_("A game’s id is 22 to 64 letters, digits, hyphens or underscores."),
    "bad_move_id": NN_(
        "A move’s id is 1 to %(limit)s printable character.",
        "A move’s id is 1 to %(limit)s printable characters.",
    ),
    "repeated_move_id": N_("Two moves have the id “%(id)s”."),
    "unknown_move": N_("There is no move of type “%(type)s”."),
    "bad_dice": NN_(
        "A hand is %(count)s die, from 1 to 6.", "A hand is %(count)s dice, each from 1 to 6."
    ),
    "bad_held": N_("Held dice are different positions from 0 to %(last)s."),
    "points_and_dice": N_("A score has points or dice, not both."),
    "too_many_moves": NN_(
        "A game holds at most %(limit)s move.", "A game holds at most %(limit)s moves."
    ),
    "bad_points": N_("Enter a whole number from 0 to %(limit)s."),
    "bad_adjustment": N_("Extra points are a whole number up to %(limit)s either way, and not 0."),
    # A rule set's definition
    "bad_id": N_("“%(field)s” takes 1 to 40 of: a to z, digits, hyphens, underscores."),
    "repeated_id": N_("“%(field)s” repeats the id “%(id)s”."),
    "exactly_one": N_("“%(field)s” must have exactly one of: %(choices)s."),
    "at_most_one": N_("“%(field)s” can have only one of: %(choices)s."),
    "too_many_ways": NN_(
        "“%(field)s” may have %(limit)s way to score in all.",
        "“%(field)s” may have %(limit)s ways to score in all.",
    ),
    "upper_first": N_("“%(field)s” makes an upper box, which must come before the lower ones."),
    "never_scores": N_("“%(field)s” makes a box that no dice can score."),
    "no_such_box": N_("“%(field)s” names the box “%(id)s”, which is not on the card."),
    "same_box": N_("“%(field)s” must name another box."),
    "not_a_lower_box": N_("“%(field)s” must name a lower box."),
    "announced_columns": N_("“%(field)s” makes a second announced column. A card has only one."),
    "not_with_joker": N_("“%(field)s” cannot be on a card with a joker."),
    "not_with_saved_rolls": N_("“%(field)s” cannot be on a card that saves rolls."),
    # Files
    "no_such_file": N_("There is no such file."),
    "is_a_folder": N_("This is a folder. Name the record files in it."),
    "unreadable_file": N_("The file cannot be read: %(reason)s."),
    "too_many_games": NN_(
        "A file holds at most %(limit)s game.", "A file holds at most %(limit)s games."
    ),
    "too_many_aliases": NN_(
        "At most %(limit)s name can be merged.", "At most %(limit)s names can be merged."
    ),
    "bad_zip": N_("This ZIP file is damaged, or packed in a way that cannot be read."),
    "no_backup_in_zip": N_("This ZIP file holds no backup."),
    "zip_too_large": N_(
        "A ZIP file may hold %(files)s files and %(size)s MB. Unpack it, and import its files."
    ),
    "no_file": N_("Choose a file first."),
    # Spreadsheets and other apps' exports
    "no_results": N_("This file holds no results: no names with scores were found in it."),
    "already_a_backup": N_("This is a backup or a game record, which needs no converting."),
    "is_a_spreadsheet": N_("This kind of file cannot be read. Save it as .xlsx or CSV."),
    "bad_workbook": N_("This workbook is damaged. Save it again, as .xlsx or CSV."),
    "bad_csv": N_("The text cannot be read from line %(line)s on. Check its quotation marks."),
    "large_workbook": N_("A workbook may unpack to %(limit)s MB. Save its results as CSV."),
    "too_many_rows": N_("A file may have %(rows)s rows and %(columns)s columns. Divide it."),
    "too_many_cells": N_(
        "A file may have %(cells)s cells, empty ones too. Copy the results to a new one."
    ),
    "too_many_formats": N_("A workbook may have %(formats)s formats. Save its results as CSV."),
    "too_many_sheets": N_("A workbook may have %(sheets)s sheets. Divide it."),
    "long_cell": N_("A cell may have %(letters)s characters. One in row %(row)s has more."),
    "no_yahtzee": N_("This export of BG Stats holds no plays of Yahtzee."),
    "names_with_scores": N_(
        "Names and scores share a cell in this file. Give the scores a column of their own."
    ),
    "other_plays": NN_(
        "%(count)s play of another game is left out.",
        "%(count)s plays of other games are left out.",
    ),
    "unclear_encoding": N_(
        "This file does not say which alphabet it uses. Which names look right?"
    ),
    "unclear_months": N_("The month in “%(value)s” depends on the language."),
    "not_a_year": N_("“%(value)s” is not a year."),
    "all_left_out": N_("This file holds no results that can be used. The reasons are listed."),
    "no_year": N_("“%(value)s” has no year."),
    "new_year": N_("The dates begin in %(year)s. Do they run over New Year?"),
    "running_totals": N_("The numbers keep rising. Are they running totals?"),
    "players_sheets": N_("Each sheet seems to be one player’s. Did they play together?"),
    "named_card": N_("Is “%(value)s” the name of the player?"),
    "unclear_game": N_("It fits more than one game, and would join the first."),
    "maybe_other_game": N_("“%(value)s” may be another game."),
    "maybe_other_sheet": N_("This sheet may hold another game."),
    "unlike_games": N_("Its numbers are unlike those of the other games."),
    "no_date": N_("Unlike the games, it has no date or number."),
    "box_row": N_("It looks like one box of a card."),
    "pad_total": N_("It may be the total of the boxes above."),
    "no_dates": N_("Its rows have no dates."),
    "no_value": N_("A formula was saved without its value. Open the file and save it again."),
    "copied_sheet": N_("Its scores are on another sheet too."),
    "partly_copied": N_("Many of its games are on another sheet too."),
    "copied_row": N_("This game is on another sheet too."),
    "unusual_total": N_("%(name)s’s %(total)s is far from the usual totals in %(rules)s."),
    "future_date": N_("The date is in the future."),
    "no_workbook_reader": N_("Reading Excel files needs the network once. CSV works now."),
    "unclear_dates": N_("“%(value)s” can be read as more than one date."),
    "unclear_column": N_("It is not clear what column %(number)s, “%(heading)s”, holds."),
    "not_a_date": N_("“%(value)s” is not a whole date."),
    "not_a_score": N_("“%(value)s” is not a score."),
    "sum_row": N_("“%(value)s” sums up other rows."),
    "no_scores": N_("It holds no scores."),
    "several_columns": N_("A card with several columns must be typed in, as a past game."),
    "no_name": N_("It has a score without a name."),
    "nobody_played": N_("Enter at least one name and total."),
    "no_total": N_("%(name)s has no total."),
    "not_yahtzee": N_("“%(value)s” is another game."),
    "unknown_card": N_("No card here is called “%(value)s”. Choose the one that was played."),
    "ignored_play": N_("BG Stats leaves it out of its statistics."),
    "standings_sheet": N_("It seems to sum up the other sheets."),
    "did_not_play": N_("%(name)s has “%(value)s”, and is taken not to have played."),
    "empty_boxes": N_("%(name)s has no total, and the empty boxes count as 0."),
    "total_differs": N_("%(name)s’s boxes add up to %(sum)s. The total of %(total)s is kept."),
    # The setup
    "unknown_rules": N_("There are no rules called “%(rules)s”. Choose from: %(choices)s."),
    "player_count": NN_(
        "%(rules)s takes 1 to %(limit)s player.", "%(rules)s takes 1 to %(limit)s players."
    ),
    "long_name": NN_(
        "A name has at most %(limit)s character.", "A name has at most %(limit)s characters."
    ),
    "blank_name": N_("Type a name first."),
    "bad_name": N_("A name cannot hold line breaks or control characters."),
    "unknown_seat": N_("Nobody sits in seat %(seat)s."),
    "seat_taken": N_("The next free seat is %(seat)s."),
    "bad_order": N_("The order of play must name each seat once."),
    "has_left": N_("%(name)s has left the game."),
    "has_not_left": N_("%(name)s is already playing."),
    "has_written": N_("%(name)s has points on the card, and so can leave but not be removed."),
    "last_player": N_("The last player cannot leave. Abandon the game instead."),
    "abandoned": N_("This game was abandoned. Resume it first."),
    "not_abandoned": N_("This game is not abandoned."),
    "short_evening": N_("This is game %(number)s, so the evening cannot have fewer."),
    "finished": N_("This game is over."),
    # The card
    "unknown_box": N_("%(rules)s has no box called “%(box)s”."),
    "unknown_column": N_("%(rules)s has no column called “%(column)s”."),
    "column_needed": N_("%(rules)s has several columns: say which one."),
    "box_filled": N_("%(box)s is already filled."),
    "box_empty": N_("%(box)s is still empty."),
    "out_of_order": N_("The %(column)s column is filled in order: %(next)s comes next."),
    "card_in_order": N_("This card is filled in order: %(next)s comes next."),
    "points_needed": N_("%(box)s takes the points that the table says, and not dice."),
    "card_closed": N_("This card holds only its total. Undo that to write in its boxes."),
    "card_begun": N_("%(name)s’s card has been played on, so it cannot take only a total."),
    "impossible_points": N_("No dice score %(points)s in %(box)s."),
    "needs_box": N_("%(box)s scores only once %(other)s holds its points."),
    "not_below": N_("%(box)s must be lower than %(other)s, which holds %(limit)s."),
    "not_above": N_("%(box)s must be higher than %(other)s, which holds %(limit)s."),
    "joker_upper": N_("This joker must go in %(box)s."),
    "joker_lower": N_("This joker must go in an empty lower box."),
    "not_a_joker": N_("A joker cannot score %(points)s in %(box)s."),
    # The turn
    "card_full": N_("%(name)s’s card is full."),
    "no_rolls_left": N_("This turn has no rolls left. Choose a box."),
    "bad_rolls": NN_(
        "This turn can have taken only %(limit)s roll.",
        "This turn can have taken 1 to %(limit)s rolls.",
    ),
    "held_too_early": N_("Nothing can be held before the first roll."),
    "all_held": N_("All the dice are held. Release one, or choose a box."),
    "held_changed": N_("A held die must keep its face."),
    "roll_first": N_("Roll first, or give the points or the dice."),
    "already_rolled": N_("After a roll on screen, the score comes from those dice or is a 0."),
    "first_roll_only": N_("After a second roll, the %(column)s column takes only a 0."),
    "no_announcing": N_("%(rules)s has no announcements."),
    "announced_twice": N_("%(box)s is already announced for this turn."),
    "announced_late": N_("Announce before the second roll."),
    "announced_other": N_("%(box)s was announced, so this turn must end there."),
    "announced_real": N_("This turn was announced with real dice and must end with them."),
    "nothing_to_undo": N_("%(name)s has nothing to undo. A roll is never taken back."),
    # The coach
    "no_perfect_play": N_("The coach cannot advise on %(rules)s, where some points are typed in."),
    "no_computer": N_("The computer cannot play %(rules)s, where some points are typed in."),
    "coach_off": N_("The coach is off. The table can switch it on in the menu."),
    "not_finished": N_("The review comes when the game is over."),
    "no_table": N_("The coach and the computer need the network once for these rules."),
    "no_table_for_computer": N_(
        "The stronger computers need the network once for these rules. Easy can play now."
    ),
    # House cards
    "cut_link": N_("This link is cut off or damaged. Ask for it again, and copy all of it."),
    "too_many_cards": NN_(
        "A device keeps at most %(limit)s house card. Delete one first.",
        "A device keeps at most %(limit)s house cards. Delete one first.",
    ),
    # The scorebook
    "unknown_game": N_("There is no game at this address."),
    "deleted_game": N_("This game was deleted."),
    "ends_before_start": N_("The last day comes before the first."),
    "bad_day": N_("“%(value)s” is not a date such as 2030-01-31."),
    "bad_place_points": N_(
        "Give the points for the places as numbers with spaces between them, such as 3 2 1. "
        "Each may go up to 999, with two decimals."
    ),
    "unclear_place_points": N_(
        "“%(value)s” could be one number or two. Put a space before the next place’s points."
    ),
    "too_many_seasons": NN_(
        "A phone keeps at most %(limit)s season. Delete one first.",
        "A phone keeps at most %(limit)s seasons. Delete one first.",
    ),
    "missing_codes": NN_(
        "This is %(found)s of %(count)s code. Scan them all under “Join a game”.",
        "This is %(found)s of %(count)s codes. Scan them all under “Join a game”.",
    ),
    "nothing_received": N_("This holds no game. Paste the whole link that was sent to you."),
    "too_much_to_send": N_("These are too many games to send at once. Use a backup instead."),
    "unknown_code": N_("This code is wrong or has expired. Ask for a new one."),
    "own_code": N_("This code was made on this phone. Enter it on the other one."),
    "other_game": N_("A different game is already stored under this id."),
    "stale": N_("%(name)s’s card had changed in the meantime, so this was not written."),
    "held_back": N_("An earlier move of this player was refused."),
    "unavailable": N_("The server cannot reach its database. Nothing is lost: try again shortly."),
    "needs_server": N_("This needs the server, which is not answering now."),
    "disk_full": N_("The server’s disk is full. Nothing saved is lost: try again later."),
    # Requests
    "not_found": N_("There is nothing at this address."),
    "bad_request": N_("The request could not be understood."),
    "wrong_method": N_("This address does not take that kind of request."),
    "foreign_origin": N_("This form was sent from another site, so it was ignored."),
    "too_fast": N_("Too many requests came from this network. Wait a little and try again."),
    "server_error": N_("Something went wrong on the server. Nothing saved is lost."),
}
