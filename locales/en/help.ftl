## A test rolls every `/roll` example here.

help-footer = More topics: notation, attacks, odds, games, hidden rolls, macros, characters, random tables, checks and fights, fairness, privacy
help-basics =
    Every roll shows its dice and its exact odds, and goes in the log.

    `/roll 1d20+5`
    `/roll 1d20+5 advantage` · or `dis`
    `/roll 1d20+5 stealth dc 15` · a label and a check
    `/roll 4d6 drop lowest`
    `/roll 6#4d6kh3` · six rolls
    `/roll 1d20+7 # hit; 2d6+4 # damage`
    `/roll p 1d20` · only you see it

    Hollow or struck-out dice do not count. ✨ and 💀 are a d20’s best and worst face, 💥 an explosion, ↻ a reroll, ✓ a success. Change… rerolls dice or adds to a roll, with the odds first. `/settings` makes cards smaller.
    .title = Rolling dice
help-notation =
    `/roll 4d6kh3` · keep the highest; `kl` lowest, `km` middle
    `/roll 4d6dl1` · drop the lowest; `dh` highest
    `/roll 2d6r2` · reroll 2 or less once; `rr` until clear
    `/roll 3d6!` · explode; `!!` into one die, `!p` one less, `xo` once
    `/roll 8d6min2` · a floor; `max` a ceiling
    `/roll 6d10t7f1` · count 7 or more, less the 1s
    `/roll 6d10t7ds10` · 10s count twice
    `/roll 1d100<=45` · roll under
    `/roll 4dF+2` · Fate dice; also `d%`, `d00`, `dd66`
    `/roll (1d4)d6` · a rolled count
    `/roll max(1, 1d4-2)` · also `min`, `abs`, `ceil`, `round`
    `/roll 8d6s/2` · sorted; division rounds down
    `/roll sets(5d6)` · the most of a kind; `run` the longest straight
    `/roll (2d6+2d8)kh2` · keep among mixed dice
    `/roll 3d6 between 8 and 13` · a range
    `/roll 2d6[fire]+3` · a note
    .title = Notation
help-attacks =
    `/roll attack +7 2d6+4 slashing ac 15` · to hit, then damage; a 20 crits
    `/roll attack +7 1d8+4 adv crit 19` · also `eadv`, `lucky`, `oncrit 1d8`
    `/roll 2#attack +7 2d6+4 ac 15` · two attacks, and their sum
    `/roll save +2 dc 15 8d6 fire targets 3` · half damage on a save, or `none`
    `/roll 1d20+5 vs 1d20+2` · an opposed roll
    `/stats attack +7 2d6+4 hp 22` · damage by armour class; add `versus` to compare builds

    Save `+1d4` as a macro called bless, and that word adds it to any roll. `damage +3d6` works the same way.
    .title = Attacks and saves
help-odds =
    Odds are counted exactly, never sampled. `≈` marks the few that are not exact, and shows only digits that are right.

    `/stats 4d6kh3` · the whole distribution; add `versus` to compare two rolls
    `/stats 1d20+5 dc 15` · the chance to pass
    `/simulate 2d6` · with `times`: what came up beside what is expected, and a CSV

    Give `/roll` or `/simulate` a `seed` to get the same dice again.
    .title = Odds
help-games = Begin a roll with a game’s short name, as in `/roll coc 60`. `/help game:` explains one, and `/game add` takes your own.
    .title = Games
help-hidden =
    Choose a `visibility` on `/roll`:

    `private` · only you see it, and it is not in the session’s log; or type `/roll p 1d20`
    `gm` · you and the GM see it, with View
    `blind` · only the GM sees it

    The last two need a GM: whoever runs `/campaign create`. The GM’s Reveal makes one roll public, and `/session unveil` all those of an ended session.
    .title = Hidden rolls
help-macros =
    `/macro save name:sword dice:1d20+7 # hit; 2d6+4 # damage`

    `/roll sword`
    `/roll sword advantage` · changes its first d20
    `/roll sword+1d4` · adds to its first roll

    Your macros follow you to every server. A GM can save one for the whole campaign with `scope`; yours wins over it.
    .title = Macros
help-characters =
    `/character import` · a D&D Beyond PDF, a Foundry or Pathbuilder export, or lines such as `stealth = 1d20+6`
    `/character show` · your sheet, with menus that roll
    `/character set` and `edit` · your own numbers, rolls and riders
    `/character list` · switch to another, or to a monster

    Its names work when you type too, as in `rapier adv bless ac 15`. Import again to level up: what you set by hand stays.

    `/pad` · buttons for the usual dice, or for `rolls` such as `stealth; 8d6 # fireball`
    .title = Characters and pads
help-tables =
    `/roll coin`
    `/roll pick tavern, docks, temple`
    `/roll 3d{"{"}sword, shield, skull{"}"}` · words or emoji as faces
    `/roll I swing [[1d20+5]] for [[1d8+3]]`

    Hold a message, then Apps, then **Roll this**, to roll the dice in it.

    `/table save name:loot` opens a form to paste a table into, or takes a `file`. Then roll `loot`, `3#loot` or `loot+10`. A row may hold `[[2d6]]` or `[[another table]]`.

    `/deck create name:cards` makes playing cards, a tarot, or a deck from a table. `/deck draw` gives no card twice until `/deck shuffle`.
    .title = Tables, decks and sentences
help-table =
    `/check perception` · everyone rolls their own, once. Add `dc`, `visibility`, or `damage` that a success halves.

    `/initiative start` · everyone presses Join, and the GM adds monsters with it
    `/initiative join +2` · or by command, with `name`, `hp` and `ac`
    `/initiative hp` · `-7`, `+2d4+2` or `=30`
    `/initiative condition` · for some `rounds`

    On your turn, tap a foe, then an attack, then Apply. Or type `rapier vs Ogre`. The GM, or whoever’s turn it is, presses Next turn. `/initiative clear` ends the fight.
    .title = Checks and fights
help-fairness =
    When a session opens, the bot posts a seal that fixes its dice. When it ends, the bot posts the secret behind the seal, and anyone can work out every die again.

    `/audit` · was the log changed, and is there any sign of bias?
    `/history` · every roll of the campaign
    `/luck` · who ran hot or cold
    `/export` · a report that checks its own dice, a spreadsheet, or a proof
    `/session start` and `/session end` · optional; a first roll opens a session
    `/campaign link` · one history over several channels
    `/campaign restore` · bring back a deleted campaign

    This makes tampering evident. It cannot show that a host never ignored a request.
    .title = Fairness and history
help-privacy =
    With each roll the bot stores your id, your display name, what you typed, the channel and the time. It also stores your macros, characters and tables. It cannot read messages, except one that you give to **Roll this**.

    `/privacy export` · download all of it
    `/privacy erase` · erase it; your dice stay in the log, with no owner
    .title = Privacy
