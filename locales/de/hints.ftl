## A hint under a roll. It is read on a phone, so each cause is one short sentence. $text is the part in doubt.

hint = ℹ️ { $cause }
hint-one = ℹ️ { $cause } Meintest du { $other }?
hint-two = ℹ️ { $cause } Meintest du { $first } oder { $second }?

hint-keep-drops-nothing = Hier wird kein Würfel gestrichen.
hint-keep-on-last-dice = Das Behalten gilt nur für die letzten Würfel.
hint-explosion-dropped = Explodierte Würfel werden einzeln behalten oder gestrichen, nicht addiert.
hint-always-counts = Jeder Würfel zählt als Erfolg.
hint-extras-roll-over = Hier gelingen niedrige Würfel, aber `ds`, `f` und `!` begünstigen hohe.
hint-certain-check = Das prüft die Summe, der Ausgang steht also fest.
hint-two-targets = Nur `t` zählt hier Würfel, und der Vergleich prüft diese Anzahl.
hint-counts-each-die = Das zählt Würfel und prüft nicht ihre Summe.
hint-digits = Das ist ein großer Würfel, nicht einer je Ziffer.
hint-strict-sign = `<` und `>` schließen ihre Zahl aus, anders als in Roll20.
hint-exact-face = Eine bloße Zahl erfasst auch die Seiten jenseits davon.
hint-explodes-on-comparison = Der Vergleich sagt, welche Würfel explodieren, und zählt nichts.
hint-explodes-again = `e` explodiert unbegrenzt, anders als in Dice Maiden.
hint-letter-explodes = Das `E` lässt die Würfel explodieren.
hint-signed-die = Das Vorzeichen ist hier Rechnung, nicht Vorteil.
hint-spaced-count = Diese Würfel werden als ein Wurf addiert.
hint-double-sign = { $text } wird einmal addiert, nicht zu jedem Würfel.
hint-colours = `cs` zählt hier einen Erfolg, während Roll20 nur den Würfel färbt.
hint-scaled-bonus = { $text } wirkt nur auf die letzte Zahl.
hint-only-label = { $text } ist nur eine Beschriftung.
hint-no-such-foe = Niemand in der Reihenfolge heißt { $text }.
hint-nearly-rider = { $text } ist nur eine Beschriftung.
hint-not-rolled = { $text } weiter hinten im eingefügten Text wurde nicht gewürfelt.
hint-save-not-rolled = Nur der Schaden wurde gewürfelt, kein Rettungswurf gegen { $text }.
hint-unseen-mention = Einen privaten Wurf siehst nur du, egal wen er erwähnt.

## Text that is questioned

error-rule-in-words = { $text } klingt nach einer Regel, würde in Worten aber nichts ändern.
error-dash-or-minus = Der Strich in { $text } kann ein Minus oder nur ein Satzzeichen sein.
error-secret = { $text } würde diesen Wurf nicht verdecken, daher wurde nichts gewürfelt. Dafür gibt es die Option `sichtbarkeit` von `/würfeln` und `/probe`.
error-unknown-foe = Niemand in der Reihenfolge heißt { $text }.

## Fixes

fix-first = Versuch: { $fix }
fix-next = oder: { $fix }
fix-label = Nur als Beschriftung: { $fix }
fix-hidden = Wer darf { $fix } sehen?
button-fix-label = Nur Beschriftung
button-fix-gm = Die SL und ich
button-fix-blind = Nur die SL (blind)
button-fix-private = Nur ich
button-fix-public = Alle
