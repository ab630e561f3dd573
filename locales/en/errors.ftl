## After a refused roll

try-help = `/help` has examples.
try-example = A roll looks like `1d20+5 advantage` or `4d6kh3 # strength`.

## The shape of the text. $text is the part at fault.

error-empty = There are no dice here.
error-expected-value = Dice or a number are missing at { $text }.
error-unknown-word = { $text } is not dice or a number. The name of a game or a macro works only at the start.
error-unexpected = { $text } does not belong here.
error-unclosed = { $text } is never closed.
error-missing-sides = { $text } needs a number of sides.
error-missing-number = { $text } needs a number after it.
error-decimal = { $text } is a decimal, and dice use whole numbers. For one and a half times, write `*3/2`.
error-long-dash = { $text } could be a minus, or two of them run together.
error-digits-die = { $text } needs two digits from 1 to 9, as in `dd66`.
error-arguments = { $text } has the wrong arguments. Write `min(a, b)`, `max(a, b)`, `abs(a)` or `ceil(a/b)`.
error-not-one-division = { $text } must hold one division and nothing else, as in `ceil(1d6/2)+1`.
error-repeated-modifier = { $text } repeats or contradicts an earlier modifier.
error-modifier-without-dice = { $text } has no dice to apply to. Put it straight after them.
error-no-dice = { $text } has no dice in it.
error-usage =
    That is not how to roll { $game }.
    { $usage }

## Text that could mean two things

error-ambiguous-times = { $text } could multiply (`*`), explode (`!`) or repeat (`#`).
error-ambiguous-drop = { $text } could drop dice (`dl`) or add more.
error-missing-plus = A `+` seems to be missing before { $text }.
error-spaced-bang = After a space, { $text } starts a label; to explode, it must touch the dice.
error-notation-in-label = { $text } looks like part of the roll, but stands among the words. Move it to the dice, or start the label with `#`.
error-number-after-dice = { $text } follows the dice with no `+` or `-`.
error-not-notation = { $text } looks like part of the roll, but is not notation that this bot reads. To keep it as a label, put `#` before it.
error-audience-in-text = { $text } would not hide this roll. Choose `visibility` from the command’s options instead.
error-option-in-text = { $text } is an option of the command. Pick it from the list of options instead.
error-misspelt-advantage = { $text } is close to advantage or disadvantage, but is neither.
error-negated-advantage = { $text } would be read as its opposite. Leave it out, or start the label with `#`.
error-mixed-keep = { $text } cannot share a keep with other dice. Between the brackets, add up dice that have no keep, count or `!` of their own, as in `(2d6+2d8)kh2`.
error-pattern-dice = At { $text }, `sets` and `run` take plain dice of one kind, as in `sets(5d6)`.
error-not-a-term = { $text } cannot be part of another roll. Only a number, or one plain formula with no target, can.
error-strike-usage = At { $text }, a bonus must come first, as in `attack +7 2d6+4 ac 15` or `save +2 dc 15 8d6`.
error-critical-range = At { $text }, `crit` takes the lowest face that is critical, from 2 to 20, as in `crit 19`. To roll a critical’s damage alone, type `crit 2d6+4`.
error-hit-points-in-roll = { $text } asks for the chance to drop a foe, which `/stats` gives.
error-negated-clause = { $text } would still apply it. Leave both words out, or put `#` before them.
error-edge-after-rival = { $text } could be meant for either side. Put yours before `vs`, and write the opponent’s as `2d20kh1`.
error-empty-range = { $text } holds no total. Put the lower number first.
error-no-damage = { $text } needs a roll that has damage, such as `attack +7 2d6+4`.
error-nothing-to-hit = { $text } has damage, but no d20 or target to decide whether it hits. For damage alone, add the dice up.
error-not-an-attack = At { $text }, `crit`, `oncrit` and `lucky` need an attack with a plain d20.
error-save-without-target = { $text } needs its DC, as in `save +2 dc 15 8d6`.
error-group-too-large = { $text } makes too large a group. One holds about 500 single dice, or fewer longer rolls.
error-too-many-names = At { $text }, the macros use each other too many times to be read.
error-too-many-targets = A save has from 1 to { $most } targets.
error-no-d20 = { $text } needs a plain d20. For other dice, roll one more and keep the highest (`kh`) or the lowest (`kl`).
error-two-checks = { $text } is a second target, and a roll can have only one.
error-check-target = At { $text }, a target must be a number. Add any bonus before it, or use parentheses: `(5d10>=8)+2`. To oppose two rolls, write `1d20+5 vs 1d20+2`.
error-target-after-sum = { $text } counts single dice, but this is a sum. To check the total, use `vs`.
error-count-without-target = { $text } needs a success to count first, as in `5d10t8f1`.
error-unreachable-count = No single die can meet { $text }. To check the total, use `vs`.

## Pastes, and other rollers' spellings

error-not-the-average = In a stat block, { $text } would be the average of the dice after it, and it is not. To repeat them, put `#` after it; to multiply, `*`.
error-rule-in-paste = { $text } stands inside the pasted text, whose words change nothing. If it is yours, put it at the end.
error-unfinished-paste = { $text } could be part of the pasted text, or added by you. End the pasted text with a full stop, and put your own words after it.
error-range-as-difference = { $text } looks like a range, but would be a subtraction. To subtract, put spaces around the `-`.
error-alternatives = { $text } looks like one amount or the other, as in a loss of Sanity. Roll the one that applies. To divide, put spaces around the `/`.
error-threat-range = { $text } looks like a weapon’s critical range or multiplier, which is no part of its damage. In an attack, write `crit 19`.
error-iterative-attacks = { $text } seems to hold several attacks, but would be a division.
error-save-against-damage = { $text } looks like the DC of a save, but would be checked against the damage. To check this total, use `vs`.
error-other-spelling = { $text } is how a book or another roller writes a roll. It is written differently here.
error-die-letter = At { $text }, dice are written with `d`. After dice, `k` keeps some and `t` sets a target.
error-critical-colours = In Roll20, { $text } only colours a die, so it can be left out. To count dice, write them as `(5d10cs<3)`.
error-extra-dice = { $text } needs a fixed number of dice that neither explode nor are rerolled. Roll more dice and keep some with `kh` or `kl`.

## Rolls that cannot be made

error-zero-dice = { $text } needs a count of at least one die.
error-zero-sides = The dice of { $text } need at least one side.
error-keeps-too-many = { $text } keeps more dice than there are.
error-keeps-none = { $text } leaves no dice.
error-floor-above-ceiling = The `min` of { $text } is above its `max`.
error-endless-reroll = { $text } would reroll for ever.
error-endless-explosion = { $text } would explode for ever.
error-divisor-zero = Cannot divide by { $text }, as its range includes zero.

## Limits

error-too-long = A roll can be at most { $most } characters long.
error-too-deep = Brackets can be nested at most { $most } deep.
error-too-many-products = One roll can multiply or divide at most { $most } times.
error-too-many-rolls = One command can join at most { $most } rolls with `;`.
error-repeat-count = A roll can be repeated from 1 to { $most } times.
error-too-many-dice = One roll can have at most { $most } dice.
error-too-many-dice-in-command = One command can roll at most { $most } dice in all.
error-too-many-sides = A die can have at most { $most } sides.
error-too-many-draws = With its rerolls and explosions, this would draw more than { $most } dice on average.
error-too-large = Every value must stay within ±{ $most }.
error-hard-stop = The dice were still rerolling or exploding after { $most } draws, so there is no result.

## Faults

error-store = The bot could not use its database, so nothing was rolled or changed. Try again; if it goes on, tell whoever hosts the bot.
error-internal = Something went wrong in the bot. If this was a roll, `/history` shows whether it was made.
error-unreadable = Discord sent this in a form that the bot cannot read, so nothing was done. Try again, and tell the bot’s host if it keeps happening.

## Requests that are turned down

denied-busy = The bot is busy, so nothing was done. Try again in a few seconds.
denied-too-slow = That was stopped after { $seconds } seconds. Ask for less, such as one `session` at a time.
denied-still-working = The bot is still working on your earlier requests. Try again once they are answered.
denied-rate-limited = That is too many commands at once. Try again in { $n } { $n ->
        [one] second
       *[other] seconds
    }.
denied-too-many-dice = You have rolled a great many dice in the last few minutes, and all of them are stored. Try again in { $n } s.
denied-stale-button = That button or command is out of date, or what it stood for is gone. Run the command again.
denied-name-length = A name needs from 1 to { $most } characters.
denied-search-length = A search can be at most { $most } characters long.
denied-needs-gm = A hidden roll needs a GM, and there is none here. Whoever runs `/campaign create` becomes the GM; `/campaign gm` adds one.
denied-not-gm = Only the campaign’s GM can do that.
denied-last-gm = A campaign needs a GM. Add another GM first.
denied-not-manager = Only the campaign’s GM, or someone with Manage Server, can do that.
denied-hidden = This roll is hidden from you until the GM reveals it.
denied-two-audiences = A leading `p` makes a roll private, which does not go with the rest of this command.
denied-seed-with-hidden = A seeded roll is a replay, so it cannot be a hidden game roll. Leave out the seed or the visibility.
denied-one-roll-only = This takes one roll, not several.
denied-trials = A simulation takes from 1 to { $most } trials.
denied-trial-draws = A simulation can draw { $draws } dice, which is at most { $most } trials of this roll.
denied-no-rolls = Nothing has been rolled here yet.
denied-no-campaign = This channel has no named campaign. `/campaign create` names it and makes you its GM.
denied-unknown-campaign = You are not the GM of a campaign called **{ $name }** in this server.
denied-already-named = This channel already belongs to **{ $name }**. Its GM can free the channel with `/campaign unlink`.
denied-name-taken = This server already has a campaign called **{ $name }**. Its GM can join this channel to it with `/campaign link`.
denied-nothing-to-restore = There is no deleted campaign called **{ $name }** that you can restore. Its GM, anyone who rolled in it or someone with Manage Server can, for { $days } days, unless it was deleted for good.
denied-not-in-server = That works only in a server that has added the bot.
denied-already-linked = This channel is in that campaign already.
denied-not-linked = This thread follows its channel. Unlink that, or give the thread its own campaign with `/campaign create`.
denied-needs-manage-channels = Other people have rolled here, so linking this channel needs Manage Channels.
denied-no-open-session = No session is open. `/session list` shows the earlier ones.
denied-no-ended-session = No session has ended yet. End this one first, with `/session end`.
denied-unknown-session = This campaign has no session { $session }.
denied-session-still-open = That session is still open. End it first, with `/session end`.
denied-bad-receipt = A receipt is the 16 digits at the foot of a card, as in `#14 · 9f3a1c07d2b84e55`. Its number alone, `#14`, will do too.
denied-export-too-large = Even zipped and in parts, this is too large for Discord, so nothing was sent. Export one session at a time, or ask whoever hosts the bot.
denied-macro-name = **{ $name }** could be read as dice, a modifier or a game. Choose plain words, such as `sword`.
denied-not-hit-and-damage = Your macro **{ $name }** is not a d20 roll followed by damage, so it stays as it is.
denied-macro-cycle = The macro **{ $name }** would use itself.
denied-macro-private = A macro cannot start with `p`. Put the `p` before its name when you roll it.
denied-too-many-macros = There are { $most } macros here already. Delete one first.
denied-unknown-macro = There is no macro called **{ $name }**.
denied-already-rolled = You have rolled this check already.
denied-answer-erased = Someone who answered this check has erased their data, so the bot cannot tell whether you have rolled. Use `/roll`, or ask for a new check.
