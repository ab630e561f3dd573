## A hint under a roll. It is read on a phone, so each cause is one short sentence. $text is the part in doubt.

hint = ℹ️ { $cause }
hint-one = ℹ️ { $cause } Did you mean { $other }?
hint-two = ℹ️ { $cause } Did you mean { $first } or { $second }?

hint-keep-drops-nothing = This keep drops no die.
hint-keep-on-last-dice = The keep acts on the last dice only.
hint-explosion-dropped = Exploded dice are kept or dropped one by one, not added up.
hint-always-counts = Every die counts as a success.
hint-extras-roll-over = Low dice succeed here, but `ds`, `f` and `!` favour high ones.
hint-certain-check = This checks the total, so its result is certain.
hint-two-targets = Only `t` counts dice here, and the comparison checks that count.
hint-counts-each-die = This counts dice, and does not check their total.
hint-digits = This is one large die, not a die for each digit.
hint-strict-sign = `<` and `>` leave out their number, unlike in Roll20.
hint-exact-face = A bare number also takes in the faces beyond it.
hint-explodes-on-comparison = The comparison says which dice explode, and counts nothing.
hint-explodes-again = `e` explodes without limit, unlike in Dice Maiden.
hint-letter-explodes = The `E` makes the dice explode.
hint-signed-die = The sign is arithmetic here, not advantage.
hint-spaced-count = These dice are added up as one roll.
hint-double-sign = { $text } is added once, not to each die.
hint-colours = `cs` counts a success here, whereas Roll20 only colours the die.
hint-scaled-bonus = { $text } acts on the last number only.
hint-only-label = { $text } is only a label.
hint-no-such-foe = Nobody in the turn order is called { $text }.
hint-nearly-rider = { $text } is only a label.
hint-not-rolled = The { $text } later in the pasted text was not rolled.
hint-save-not-rolled = Only the damage was rolled, and no save against { $text }.
hint-unseen-mention = Only you see a private roll, whoever it mentions.

## Text that is questioned

error-rule-in-words = { $text } sounds like a rule, but as words it would change nothing.
error-dash-or-minus = The dash of { $text } may be a minus, or only punctuation.
error-secret = { $text } would not hide this roll, so nothing was rolled. The `visibility` option of `/roll` or `/check` hides one.
error-unknown-foe = Nobody in the turn order is called { $text }.

## Fixes

fix-first = Try: { $fix }
fix-next = or: { $fix }
fix-label = As a label only: { $fix }
fix-hidden = Who may see { $fix }?
button-fix-label = Only a label
button-fix-gm = The GM and I
button-fix-blind = Only the GM (blind)
button-fix-private = Only me
button-fix-public = Everyone
