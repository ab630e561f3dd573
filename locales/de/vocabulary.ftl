### The German words that the readers know. The English file explains each list.

advantage = vorteil, vort, vorteilen, vorteilswurf
disadvantage = nachteil, benachteiligt
edges_in_full = vorteil, nachteil
not_edges = verteil, achtel, nachtelf, nachteule, nachten, nachtzeit, nachweis, wachtel
negations = kein, keinen, keinem, ohne, nicht, nie
fillers = mit, im
with = mit
plain_edges = vorteil erschaffen

check = sg
check_kinds = sg, rk
other_targets = mw, schwierigkeit, mindestwurf, zielwert, schwelle, gegen, schwierigkeitsgrad, rustungsklasse, vtd, gg, mind
difficulties = schwierigkeit, schwelle, mindestwurf, mw, rk
harder = erschwert, erschwernis, malus, abzug
easier = erleichtert, erleichterung
by = um, von
between = zwischen
and = und
rival = gegen

attack = angriff, attacke
save = rettungswurf, rw
damage = schaden
damage_types = blitz, energie, feuer, gift, gleißend, gleissend, hieb, kalte, nekrotisch, psychisch, saure, schall, stich, wucht, blitzschaden, energieschaden, feuerschaden, giftschaden, hiebschaden, kalteschaden, saureschaden, schallschaden, stichschaden, wuchtschaden
armour = rk
aim = gegen, auf
critical = krit, kritisch
targets = ziele
half = halb, halfte
none = nichts, kein schaden
hit_points = tp

coin = munze, munzen, muenze
pick = wahle, waehle
or = oder

roll_commands = wurfeln
dice_options = wurfel
audiences = verdeckt, geheim, gefluestert, geflustert, verdeckte, verdeckter, geheime, geheimer, flustern, nicht offentlich, versteckt, versteckter, heimlich wurfeln

to_hit = auf treffer, zum treffen
on_hit = treffer
damage_links = punkte
conditions = wenn, falls, gegen

one = ein, einen, einem
sides_links = mit
sides_nouns = seiten, seitig, seitige, seitiger, seitigen

times = mal
explode = explodieren, explodierend, explodiert, explodierende
keep_hints = behalte, behalten
drop_hints = streiche, streichen
reroll_hints = wiederhole, wiederholen, neuwurf, neu wurfeln, nachwurfeln
counted_hints = erschwert, erleichtert, behalte, behalten, streiche, streichen
other_modifiers = erschwert, erschwernis, erleichtert, erleichterung, mindestens, hochstens
keeping = behalte, behalten, nimm, nehmen
dropping = ohne, streiche, streichen, entferne, weglassen, ignorieren
articles = der, die, den, das
low = niedrigste, niedrigsten, niedrigster, niedrigeren, kleinste, kleinsten, schlechteste, schlechtesten
high = hochste, hochsten, hochster, hoheren, beste, besten, besseren, hohere, bessere

keep = behalte, behalten
drop = streiche, streichen, entferne, entfernen
the = der, die, den, das
highest = hochste, hochsten, hochster, hoechste, hoechsten, beste, besten
lowest = niedrigste, niedrigsten, niedrigster, kleinste, kleinsten, schlechteste, schlechtesten
numbers = eins, zwei, drei, vier, funf, sechs, sieben, acht, neun, zehn

initiative_entries = ini
hit_point_entries = tp, trefferpunkte, lep
armour_entries = rk, rustungsklasse

attack_headings = angriffe, waffen
skill_headings = fertigkeiten, talente
save_headings = rettungswurfe
check_headings = proben, attributswurfe
other_headings = sonstiges, attribute, eigenschaften, zahlen, zusatze
character_names = charakter, charaktername
name_columns = eintrag, makro, fertigkeit, talent, attribut, feld
value_columns = wert, wurf, formel, wurfel, gesamt, modifikator
d20_rolls = akrobatik, arkane kunde, athletik, auftreten, einschuchtern, fingerfertigkeit, geschichte, heilkunde, heimlichkeit, mit tieren umgehen, motiv erkennen, nachforschungen, naturkunde, tauschen, uberlebenskunst, uberzeugen, wahrnehmung, zauberangriff

counting = zahle, zahlen
successes = erfolg, erfolge
goals = ziel
under = unter, unterwurfeln, kleiner gleich
less_than = kleiner als
over = uber, großer als
dividing = geteilt durch
repeated = angriffe, ziele, wurfe, geschosse, strahlen
twice = zweimal
plural_endings = er, en
faces = einsen, zweien, dreien, vieren, funfen, sechsen, siebenen, achten, neunen, zehnen
or_more = mehr, hoher, besser
or_less = weniger, niedriger
rule_links = bei, ab, auf, oder, alle, von
rule_tails = wurfel, einmal, zahlt, gilt, ergebnis, wurf
dice_nouns = wurfel, wurfeln, wuerfel

halving = halbiert, halber
critical_hits = kritischer treffer
doubling = doppelt, verdoppelt, doppelter
elven_accuracy = elfische prazision, elfische treffsicherheit
great_weapon = kampf mit großen waffen
reliable_talent = verlassliches talent
rounding_up = aufgerundet, aufrunden
rounding_down = abgerundet, abrunden
pending_rules = fur, oder, bei, wenn

visibility_options = sichtbarkeit
gm_audiences = sl, spielleiter, spielleitung, insgeheim, fur den meister, an den meister, hinter dem schirm
blind_audiences = blinder
private_audiences = privat, per pn, nur fur mich
secrecy_links = an, fur, die, den, nur, im, wurf
secrecy_tails = wurfeln, wurf, bitte, probe
secret_checks = wahrnehmung, heimlichkeit, sinnesscharfe, menschenkenntnis, psychologie, wahrnehmungsprobe
before_plain_secrets = bin, ist, bleibe, bleiben, gegen, mich
