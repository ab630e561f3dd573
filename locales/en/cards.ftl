## Buttons

button-again = Roll again
button-odds = Odds
button-view = View
button-reveal = Reveal
button-roll = Roll
button-confirm = Confirm
button-previous = Previous
button-next = Next
button-newer = Newer
button-older = Older
button-start = Start
button-next-turn = Next turn
page-of = Page { $page } of { $pages }
shortened = 📎 Shortened; the whole is in the attached file.

## Rolls

read-as = { $reading }: { $dice }
read-advantage = advantage
read-disadvantage = disadvantage
read-cancelled = advantage and disadvantage cancel
repeat = ↻ repeat
natural = { $n ->
        [1] Natural { $face }
       *[other] Natural { $face } × { $n }
    }
successes = { $n } { $n ->
        [one] success
       *[other] successes
    }
many-rolls = { $n } { $n ->
        [one] roll
       *[other] rolls
    }
check-passed = { $margin ->
        [0] Just made it
       *[other] Passed by { $margin }
    }
check-failed = Missed by { $margin }
outcome-chance = { $outcome }: { $chance }
outcome-count = { $outcome } × { $n } (each { $chance })
chance-to-pass = Chance to pass: { $chance }
average-total = Long-run average: { $mean }
repeats-passed = { $n } of { $all } passed
chance-exactly = Exactly { $total }: { $chance }
chance-at-least = { $total } or more: { $chance }
chance-at-most = { $total } or less: { $chance }
one-in = 1 in { $count }
average = average { $mean }
expected = expected { $mean }
sum-and-mean = Sum { $sum } · mean { $mean }
odds-too-costly = These odds are too costly to work out
replay-title = Replay · { $result }
footer-replay = Seed { $seed } · not a game roll, not in the log
footer-private = Private · not in the session’s log
rolled-hidden = rolled hidden
stub-gm = 🔒 Hidden roll
    .who = The roller and the GM can view it.
stub-blind = 🔒 Blind roll
    .who = Only the GM can view it.
suggest-recent = recent

## Attacks, saves and opposed rolls

damage-total = { $total } { $n ->
       *[other] damage
    }
damage-in-all = { $total } damage in all
to-hit-total = { $total } to hit
attack-critical = Critical hit
save-success = Saved
save-failure = Failed save
step-own = Rolled
step-rival = Against
step-to-hit = To hit
step-save = Save
step-damage = Damage
step-critical-damage = Critical damage
step-untyped = untyped
step-takes = takes { $damage }
repeats-hit = { $n } of { $all } hit
chance-to-hit = Chance to hit: { $chance }
chance-to-save = Chance to save: { $chance }
chance-each = { $chance } each
damage-on-average = { $mean } damage on average
damage-against = { $damage } against AC { $armour }
damage-if-it-hits = If it hits:
damage-to-drop = Chance to deal { $points } or more: **{ $chance }**
damage-drop-legend = ≥{ $points } is the chance to deal { $points } or more.
builds = Both deal about as much
    .first = The first deals more
    .second = The second deals more
    .level = Both deal the same on average
builds-turn = The better one changes at AC { $armour }
builds-gap = The gap is **{ $gap }** damage on average.
builds-lead = AC { $classes }: within { $gap } of each other.
    .first = AC { $classes }: the **first** deals up to { $gap } more.
    .second = AC { $classes }: the **second** deals up to { $gap } more.
    .level = AC { $classes }: they deal the same.
column-armour = AC
column-damage = damage
column-first = first
column-second = second
chart-armour = Armour class
chart-damage = Mean damage

## Distributions

stats-title = Odds
stats-to-pass = { $chance } chance to pass
stats-to-reach = { $chance } chance of { $total } or more
stats-to-stay = { $chance } chance of { $total } or less
stats-on-average = { $mean } on average
stats-flat = Every total is as likely: **{ $chance }**
stats-usual = Usually **{ $low } to { $high }**, in { $chance } of rolls
stats-mean = Mean { $mean }
stats-deviation = standard deviation { $deviation }
stats-median = median { $median }
stats-mode = most likely { $modes }
stats-modes = Most likely **{ $modes }**: { $chance }{ $n ->
        [one] { "" }
       *[other] { " " }each
    }
stats-range = range { $range }
range = { $low } to { $high }
range-up = { $low } and up
range-down = up to { $high }
range-open = without limit
modes-run = { $low } to { $high }
each-of-repeats = for each of the { $n } rolls
versus-first = First:
versus-second = Second:
versus-checks = Both pass about as often
    .first = The first passes more often
    .second = The second passes more often
    .level = Both pass equally often
versus-totals = Each rolls higher about as often
    .first = The first tends to roll higher
    .second = The second tends to roll higher
    .level = Each rolls higher equally often
versus-to-pass = Chance to pass: **{ $chance }**
versus-win = First is higher: { $chance }
versus-tie = A tie: { $chance }
versus-lose = Second is higher: { $chance }
combinations-title = The ways to roll each total
combinations-of = **{ $total }** comes from { $n } of the { $all } combinations: { $list }
combinations-about = All { $n } combinations are equally likely, so a total’s share of them is its chance.
button-table = Every total
button-table-of = Totals of { $dice }
button-combinations = Combinations
stats-table-title = The chance of each total
stats-combinations = { $n ->
        [one] There is only one combination.
       *[other] Ways are out of { $n } equally likely combinations.
    }
stats-some-rows = Only some of the totals are shown.
stats-no-end = Higher totals are possible, and count in “at least”.
stats-no-table = This roll has no exact table: it has no lowest total, or would cost too much.
stats-csv = 📎 The table is attached as CSV.
stats-csv-too-large = The whole table is too large to attach.
stats-first-rolls = Only the first { $n } rolls are shown; use `/stats` for the others.

## Simulations

simulate-title = { $n } { $n ->
        [one] trial
       *[other] trials
    }
simulate-all-usual = Every count is in its usual range
simulate-some-unusual = { $n } of { $all } counts { $n ->
        [one] is outside its usual range
       *[other] are outside their usual range
    }
observed-mean = Mean **{ $mean }**
simulate-totals = Totals: { $totals }
simulate-total = Total **{ $total }**
simulate-passes = Passed
simulate-sum = Grand total { $sum }
simulate-count = { $name }: { $n } { $n ->
        [one] time
       *[other] times
    }
simulate-usually = usually { $low } to { $high }
button-run-again = Run again
button-counts = Every count
simulate-footer = Seed { $seed } replays this run · not logged
simulate-csv-cut = The CSV holds the first { $n } trials.
usual-range = ▲▼ Above or below its usual range, where chance alone puts up to about 1 count in 20.

## Columns

column-total = total
column-exactly = exactly
column-at-least = at least
column-ways = ways
column-combinations = combinations
column-face = face
column-seen = seen
column-expected = expected
column-usual = usual
column-trial = trial
column-die = die { $n }
column-outcome = outcome
column-session = session
column-n = number
column-time = time (UTC)
column-player = player
column-user = user
column-label = label
column-notation = notation
column-dice = dice
column-visibility = visibility
column-receipt = receipt
column-delivered = delivered
yes = yes
no = no

## Charts

chart-total = Total
chart-chance = Chance
chart-count = Count
chart-face = Face
chart-to-pass = Chance to pass
chart-settling = The mean as the trials go on
chart-unusual = Outside it
chart-die = d{ $sides } · { $n } { $n ->
        [one] draw
       *[other] draws
    }
chart-observed = Seen
chart-expected-range = Expected, usual range
chart-versus = { $first } versus { $second }
