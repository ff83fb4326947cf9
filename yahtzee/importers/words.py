"""What headings mean, in the languages in which people keep their results.

The lists hold English, German, Spanish, Swedish, Croatian, French, Italian and Albanian, and some
of their neighbours. Words are compared without case, accents, spaces or punctuation. They only save
questions: a file in another language is read by its cells, so the lists need not grow.
"""

import re
import unicodedata
from functools import lru_cache

from yahtzee.rules import RULES
from yahtzee.rules.model import Rules

# The last two of this app's own CSV. They are not translated, so it is known in any language.
OWN_HEADINGS = ["computer", "rules_id"]

_LONGEST_HEADING = 80
_ROLES = {
    "date": """date dates day when played playedon dateplayed playdate gamedate datetime timestamp
        datum tag spieltag spieldatum abend wann am fecha dia dag speldatum dato dan jour soiree
        data giorno serata dita evening night paiva paivamaara""",
    "game": """game gameid gameno gamenumber gamenr id no nr num n number round match play playid
        spiel spielnr spielnummer spielid runde partie lfdnr nummer partida juego ronda numero spel
        omgang runda parti igra partija kolo rb rbr br broj jeu manche tour partita gioco loja loje
        ndeshja raundi numri ronde potje spil spill gra jogo rodada peli""",
    "player": """player players playername name names who person spieler spielerin spielername
        mitspieler wer jugador jugadora jugadores nombre spelare namn spiller navn speler naam igrac
        igraci ime joueur joueuse joueurs nom prenom giocatore giocatori nome lojtari lojtar
        lojtaret emri emer gracz imie jogador pelaaja nimi""",
    "total": """total totals totalscore score scores points pts totalpoints grandtotal finalscore
        final result sum punkte punktzahl gesamt gesamtsumme gesamtpunkte gesamtpunktzahl endsumme
        summe ergebnis endergebnis endstand pkt puntos puntuacion puntaje resultado suma totalfinal
        puntuaciontotal puntostotales grantotal poang summa totalt totalsumma totalpoang slutsumma
        resultat poeng point punten totaal bodovi bodova poeni ukupno zbroj rezultat sveukupno
        totalgeneral scoretotal scorefinal somme totale punti punteggio risultato somma
        totalegenerale punteggiototale piket pike totali gjithsej shuma rezultati wynik
        punkty pontos pisteet yhteensa""",
    "rules": """rules ruleset card variant regeln variante reglas regler pravila regles regole
        rregullat""",
    "note": """note notes comment comments remark remarks location place where notiz notizen
        bemerkung bemerkungen anmerkung anmerkungen kommentar ort wo nota notas comentario
        comentarios observaciones lugar anteckning anteckningar kommentarer plats napomena napomene
        biljeska biljeske komentar mjesto remarque remarques commentaire commentaires lieu commento
        commenti luogo shenim shenime shenimi koment vendi""",
    "left": """leftearly fruhergegangen sefueantes departanticipe ranijiodlazak halasciatoprima
        ularguaparafundit gicktidigt""",
    "yahtzee_bonus": """yahtzeebonus yahtzeebonuses bonusyahtzee bonusyahtzees extrayahtzee
        extrayahtzees kniffelbonus bonuskniffel zusatzkniffel extrakniffel weiterekniffel
        weitererkniffel yatzybonus bonusyams primeyams primeyahtzee bonoyahtzee joker""",
    "skip": """winner winners won win wins rank position pos margin difference diff time year month
        week weekday season duration bonus bonuses yahtzees upper lower uppertotal lowertotal
        uppersection lowersection upperbonus subtotal winningscore highscore sieger siegerin
        gewinner gewonnen sieg platz rang platzierung differenz abstand uhrzeit zeit jahr monat
        woche kw wochentag saison dauer oben unten zwischensumme ganador ganadora puesto posicion
        diferencia hora ano mes bono bonificacion vinnare vann placering tid ar vecka delsumma
        pobjednik pobjednica pobednik razlika vrijeme godina gagnant gagnante vainqueur classement
        ecart heure annee prime soustotal vincitore vincitrice vinto havinto posizione ora anno
        subtotale parziale premio fituesi fitues fitoi viti bonusi bonuse manad mjesec mois mese
        muaji boni bonos bonusar totaldesbonus gano gagnee pobjeda yahtzeeji""",
}
_SUMS = """total totals sum sums subtotal average averages avg mean median best highest lowest
    worst record wins count summe summen gesamt gesamtsumme zwischensumme insgesamt schnitt
    durchschnitt mittelwert mittel siege rekord bestwert anzahl suma totales promedio media
    victorias summa totalt snitt medel medelvarde genomsnitt vinster ukupno zbroj prosjek prosek
    pobjede somme totaux moyenne victoires totale totali somma vittorie shuma gjithsej mesatarja
    mesatare fitore grandtotal overall maximum minimum ø ⌀ σ ∑ totaal gemiddelde razem
    srednia yhteensa keskiarvo gennemsnit"""
_BOXES = {
    "ones": """ones one aces ace 1 1s 1er einser einer eins einsen unos uno ases ettor enere
        jedinice as un uns assi njesha njeshat""",
    "twos": """twos two deuces 2 2s 2er zweier zwei zweien doses dos tvaor toere dvojke dvice deux
        due dysha dyshat""",
    "threes": """threes three 3 3s 3er dreier drei dreien treses tres treor treere trojke trice
        trois tre tresha treshat""",
    "fours": """fours four 4 4s 4er vierer vier vieren cuatros cuatro fyror firere cetvorke quatre
        quattro katra katrat katersha katershat""",
    "fives": """fives five 5 5s 5er funfer fuenfer funf funfen cincos cinco femmor femmere petice
        cinq cinque pesa pesat pesesha peseshat""",
    "sixes": """sixes six 6 6s 6er sechser sechs sechsen seises seis sexor seksere sestice sei
        gjashta gjashtat gjashtesha gjashteshat""",
    "one_pair": """onepair pair 1pair paar einpaar 1paar par ettpar etpar 1par pareja paire unepaire
        coppia unacoppia cift njecift unpar jedanpar""",
    "two_pairs": """twopairs twopair 2pairs 2pair zweipaare zweipaar 2paare tvapar topar 2par
        doblepareja dospares dvapara doublepaire deuxpaires doppiacoppia duecoppie dycifte""",
    "three_pairs": """threepairs 3pairs dreipaare trepar 3par trecoppie trecifte tricifte trespares
        troispaires tripara""",
    "three_of_a_kind": """threeofakind 3ofakind 3ofkind threeofkind 3kind threekind 3oak 3k 3x trips
        dreierpasch 3erpasch 3pasch dreiergleiche drilling trio tresiguales 3iguales pierna tretal
        triss trelika trelike tris triling triiste triista brelan 3uguali treuguali 3njesoj
        trenjesoj 3tenjejta tretenjejta tremenjevlere""",
    "four_of_a_kind": """fourofakind 4ofakind 4ofkind fourofkind 4kind fourkind 4oak 4k 4x quads
        viererpasch 4erpasch 4pasch vierling poker poquer cuatroiguales 4iguales fyrtal fyralika
        firelike cetiriiste cetiriista carre 4uguali quattrouguali 4njesoj katernjesoj 4tenjejta
        katertenjejta katermenjevlere""",
    "five_of_a_kind": """fiveofakind 5ofakind femtal 5uguali pesemenjevlere funferpasch cincoiguales
        5pareils petistih""",
    "full_house": "fullhouse full fh ful fullhaus volleshaus kak hus fulthus casallena tredhedy",
    "villa": "villa vila",
    "tower": "tower torn torre kulla turm toranj",
    "straight": "straight strasse escalera skala kenta suite scala shkalla shkalle stege",
    "small_straight": """smallstraight smstraight smstr smallstr sstraight ss lowstraight
        shortstraight kleinestrasse klstrasse kleinestr klstr escaleramenor escalerapequena
        escaleracorta pequenaescalera litenstege litenstraight lillastege litenstrait malaskala
        malakenta maliniz petitesuite scalapiccola piccolascala scalaminore scalacorta shkallaevogel
        shkalleevogel katertenjepasnjeshme""",
    "large_straight": """largestraight lgstraight lgstr largestr lstraight ls highstraight
        longstraight bigstraight grossestrasse grstrasse grossestr grstr escaleramayor
        escaleragrande escaleralarga granescalera storstege storstraight storastege storstrait
        velikaskala velikakenta velikiniz grandesuite scalagrande grandescala scalamaggiore
        scalalunga shkallaemadhe shkalleemadhe pesetenjepasnjeshme""",
    "full_straight": """fullstraight fullstege scalacompleta gjashteradhazi vollestrasse
        escaleracompleta suitetotale punaskala""",
    "minimum": "minimum min minimo minima minimumi",
    "maximum": "maximum max maks maksimum maximo massimo massima maksimumi",
    "yahtzee": """yahtzee yahtze yatzee kniffel yatzy maxiyatzy yams yam yamb jamb generala
        enjejtavlere""",
    "second_yahtzee": """2ndyahtzee secondyahtzee doublegenerala generaladoble doblegenerala
        secondoyahtzee 2oyahtzee 2yahtzee yahtzeeidyte enjejtavlereii 2eyahtzee 2ayahtzee
        doppeltegenerala duplagenerala dubbelgenerala generaladoppia generalaedyfishte""",
    "chance": """chance chans sjanse sansa azar suerte oportunidad libre fortuna shans shansi
        cdorast""",
}
# Longer names come first, since they hold the shorter ones.
_GAMES = {
    "maxiyatzy": "maxi_yatzy",
    "tripleyahtzee": "triple",
    "kniffel": "kniffel",
    "yatzy": "yatzy",
    "generala": "generala",
    "yamb": "yamb",
    "jamb": "yamb",
    "yahtzee": "official",
    "yatzee": "official",
    "yams": "official",
}
# What the first releases' CSV calls the presets. Today's also gives their ids.
_OWN_CARDS = {
    "classic": "klassisch clasico classique klasicni classico klasike klassisk",
    "official": "offiziell oficial officiel sluzbeni ufficiale zyrtare officiell",
    "basic": "einfach basico simple osnovni base baze enkel",
    "forced_yatzy": """zwangsyatzy yatzyobligado yatzyforce yatzyporedu yatzyobbligato yatzymeradhe
        tvangsyatzy""",
    "advanced": "profi avanzado avance napredni avanzato avancuar avancerad",
    "triple": "dreifach trostruki tripla trefish trippel",
    "yamb": "jamb",
    "yamb_six": """sixdiceyamb yambmitsechswurfeln yambdeseisdados yambasixdes jambsasestkockica
        yambaseidadi yamb6zare yambmedsextarningar""",
}


def _by_word(lists: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, listed in lists.items() for word in listed.split()}


BOXES = tuple(_BOXES)
_MEANINGS = _by_word(_ROLES) | _by_word(_BOXES)
_SUM_WORDS = frozenset(_SUMS.split())
_SUM_STARTS = ("best", "max", "min", "hochst", "gesamt", "summ", "mejor", "meilleur", "miglior")
_WORD = re.compile(r"[^\W\d_]+|[⌀∑]")
_CARDS = {card.id.replace("_", ""): card.id for card in RULES.values()} | _by_word(_OWN_CARDS)


def folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(4096)
def key(text: str) -> str:
    return "".join(re.findall(r"[^\W_]+", folded(text)))


@lru_cache(4096)
def meaning(heading: str) -> str:
    """A column's role or a box's id. Empty for an unknown word, such as a name."""
    if len(heading) > _LONGEST_HEADING:
        return ""
    if heading == "#":
        return "game"
    bare = re.sub(r"[(\[].*", "", heading, flags=re.DOTALL)  # as in "Full house (25)"
    unnumbered = re.sub(r"(?<=\D\D)[\s#_=]*\d+\s*$", "", bare)  # as in "Player 2"
    found = (_MEANINGS.get(key(text)) for text in (heading, bare, unnumbered))
    return next(filter(None, found), "")


def is_sum(name: str) -> bool:
    """Whether what stands in place of a name is a word such as "Total" or "Average score"."""
    first = _WORD.search(folded(name))
    return bool(first and first[0] in _SUM_WORDS) or key(name) in _SUM_WORDS


def mentions_sum(label: str) -> bool:
    """For a cell that holds no name, so that any of its words may tell."""
    found = _WORD.findall(folded(label))
    return any(word in _SUM_WORDS or word.startswith(_SUM_STARTS) for word in found)


def player_in(heading: str) -> str:
    """The name in a heading such as "Ada's score" or "Punkte Ada"."""
    parts = [part for part in re.split(r"[\s_]+", heading) if part]
    rest = [part for part in parts if meaning(part.strip("()[]")) != "total"]
    if not rest or len(rest) == len(parts):
        return heading
    return re.sub(r"['’]s$", "", " ".join(rest).strip(" :-"))


def card_called(name: str) -> Rules | None:
    """The preset of exactly this name."""
    return RULES.get(_CARDS.get(key(name), ""))


def game_called(name: str) -> Rules | None:
    """The preset for the game of exactly this name."""
    return RULES.get(_GAMES.get(key(name), ""))


@lru_cache(256)
def card_in(title: str) -> Rules | None:
    """The preset for the game that a title mentions. A short name must be a whole word."""
    text, whole = key(title), _WORD.findall(folded(title))
    found = (card for word, card in _GAMES.items() if word in (text if len(word) > 4 else whole))
    return RULES.get(next(found, ""))
