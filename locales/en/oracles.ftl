## Rolls that are told in words

told-replay = Replay
told-row = row { $numbers }
told-nearest-row = nearest row, { $numbers }
told-no-row = No row for { $total }
told-row-chance = Chance of this row: { $chance }
told-face-chance = Chance: { $chance }
told-tally-chance = Chance of this tally: { $chance }
told-card-chance = Chance of this card: { $chance }
told-cards-in-turn = Each chance is given the cards above it
told-face-down = Chances count { $n } { $n ->
        [one] card
       *[other] cards
    } out face down as still in the deck
told-drawn = { $n } { $n ->
        [one] card
       *[other] cards
    } drawn
told-among = Among { $n }: { $faces }
told-unrolled = What stands in `[[ ]]` was not rolled: it is neither dice nor a table here, or the rows asked for too many rolls.
told-odds = { $n } { $n ->
        [one] face
       *[other] faces
    }
told-at-least-once = At least once in { $n }: { $chance }
told-roll-this = Roll this

told-too-many-holes = A sentence can hold at most { $most } rolls.
told-too-many-results = One command can ask for at most { $most } rows or words.
told-too-few-faces = Give two or more choices with commas between them, and none empty.
told-words-as-numbers = Words cannot be added, kept or checked like numbers. Part several rolls with `;`.
told-table-with-target = A table takes a bonus, as in `loot+10`, but no target or damage.
told-not-numbers = That gives words, and this needs a total. `/roll` and `/stats` take it on its own.
told-no-follow-up = A table, a word die or a card cannot be changed after it was seen. Roll it again instead.
told-no-dice-in-message = That message has no dice. Write them as `1d20+5`, or put any roll in `[[ ]]`.

## Tables

tables-odds = { $n } { $n ->
        [one] row
       *[other] rows
    }
tables-title = Tables
tables-count = { $n } tables
tables-empty = There are none yet. Try `/table save name:weather rows:1-3 sun; 4-5 rain; 6 storm`, or give only a name and paste one.
tables-line = **{ $name }** { $about }
tables-line-campaign = **{ $name }** (campaign) { $about }
tables-line-overridden = **{ $name }** (campaign; yours wins) { $about }
tables-from-set = from { $set }
tables-saved = Saved **{ $name }**: { $about }
tables-replaced = Changed **{ $name }**: { $about }
tables-saved-several = Saved { $n } tables. `/table show` and `/table delete` take **{ $name }** for them all.
tables-use = Roll it in any server: `/roll { $name }`
tables-use-campaign = Everyone in this campaign can read it and roll it: `/roll { $name }`
tables-behind-macro = ⚠ The macro **{ $name }** is rolled in its place. Delete that macro, or save the table under another name.
tables-unknown-holes = Neither dice nor a table, and left as text until you save a table of that name: { $holes }
tables-earlier-attached = { $n ->
        [one] The table that it replaced is attached.
       *[other] The { $n } tables that were replaced are attached.
    }
tables-file-attached = The file has every row, and `/table save` reads it back.
tables-deleted = { $n ->
        [one] Deleted **{ $name }**.
       *[other] Deleted the { $n } tables of **{ $name }**.
    } Earlier rolls stay in the log.
tables-form-rows = Rows, one to a line
tables-form-example =
    1-3 [[2d6]] coins
    4-5 a silver ring
    6 [[gems]]
tables-form-too-long = This table is too long to edit here. What you send replaces all of its rows.
tables-form-dice = Die, if the rows do not show it
tables-not-saved = Nothing was saved. Here is what you pasted.
tables-unknown = There is no table called **{ $name }** here. `/table list` shows those that there are.
tables-rows-and-file = Give either `rows` or a `file`, and not both.
tables-no-room = You, or a campaign, can have { $tables } tables, with { $megabytes } MB of rows in all. Nothing was saved; `/table delete` makes room.
tables-too-many-holes = One file can hold at most { $most } different rolls in `[[ ]]`.
tables-overlaps = Too many rows share the number { $number }. One number can have { $rows } rows, with { $chars } characters in all.
tables-column-from = from
tables-column-to = to
tables-column-text = text
tables-column-chance = chance
tables-column-exact = exactly
tables-gone = That table is not one of yours or this campaign’s, or it has changed too much. `/table list` shows those that are.
tables-cycle = A table cannot lead back to itself: { $path }.
tables-too-deep = Tables can stand { $most } deep, one within another, and these go deeper: { $path }.

## Decks

deck-created = Shuffled **{ $name }**, a new deck of { $n } { $n ->
        [one] card
       *[other] cards
    }.
deck-copies = A row gives one card for each of its numbers.
deck-use = Anyone here can `/deck draw` from it.
deck-shuffled = Shuffled **{ $name }**. Every card is back in, { $n } in all.
deck-deleted = Deleted the deck **{ $name }**. Its draws stay in the log.
deck-again = Draw again
deck-seal = Deck’s seal: { $seal }
deck-left = { $n } { $n ->
        [one] card
       *[other] cards
    } left
deck-left-of = { $n } of { $size } cards left
deck-face-down = Out face down, and hidden from you: { $n }
deck-known = Face down, and shown to you ({ $n })
deck-face-up = Face up ({ $n })
deck-unknown = There is no deck called **{ $name }** here. `/deck create` makes one.
deck-gone = That deck has been deleted, or belongs to another campaign.
deck-exists = There is a deck called **{ $name }** here already. `/deck shuffle` puts its cards back, and `/deck delete` frees its name.
deck-unknown-stock = **{ $name }** is not a table here. A deck is made from a table, or from `52`, `54` or `tarot`.
deck-too-many = A campaign can have at most { $most } decks. `/deck delete` makes room.
deck-too-large = A deck can hold at most { $most } cards, and a row gives one for each of its numbers.
deck-too-few = **{ $name }** has { $n ->
        [0] no card
        [one] only { $n } card
       *[other] only { $n } cards
    } left, so nothing was drawn. `/deck shuffle` puts them all back.
deck-draw-count = Draw from 1 to { $most } cards at a time.
fault-deck = a card is not the one that its deck’s seal has at the place drawn, or was drawn before

suit = Suits
    .spades = ♠️ { $rank } of spades
    .hearts = ♥️ { $rank } of hearts
    .diamonds = ♦️ { $rank } of diamonds
    .clubs = ♣️ { $rank } of clubs
    .wands = { $rank } of Wands
    .cups = { $rank } of Cups
    .swords = { $rank } of Swords
    .pentacles = { $rank } of Pentacles
face = Faces
    .heads = Heads
    .tails = Tails
    .ace = Ace
    .jack = Jack
    .page = Page
    .knight = Knight
    .queen = Queen
    .king = King
    .red-joker = 🃏 Red joker
    .black-joker = 🃏 Black joker
    .fool = The Fool
    .magician = The Magician
    .priestess = The High Priestess
    .empress = The Empress
    .emperor = The Emperor
    .hierophant = The Hierophant
    .lovers = The Lovers
    .chariot = The Chariot
    .strength = Strength
    .hermit = The Hermit
    .wheel = Wheel of Fortune
    .justice = Justice
    .hanged = The Hanged Man
    .death = Death
    .temperance = Temperance
    .devil = The Devil
    .tower = The Tower
    .star = The Star
    .moon = The Moon
    .sun = The Sun
    .judgement = Judgement
    .world = The World

## Commands

command-table = table
    .about = Save random tables, to roll by name
command-table-save = save
    .about = Save a table from rows or a file; with neither, paste or edit it in a form
    .name = What you will type to roll it, such as loot
    .file = Text, CSV, Markdown, or JSON from Foundry or Datasworn
    .dice = Its die, such as 2d6, if the rows do not show it
command-table-list = list
    .about = List your tables and the campaign’s
command-table-show = show
    .about = See a table’s rows and their chances, and get it as a file
command-table-delete = delete
    .about = Delete a table, or all those of one file
option-rows = rows
    .about = Such as 1-3 sun; 4-5 rain; 6 storm for [[1d4]] hours
command-deck = deck
    .about = Draw cards, with no card twice until a shuffle
command-deck-create = create
    .about = Make a shuffled deck for this campaign
    .name = What to call the deck
command-deck-draw = draw
    .about = Draw cards, with the exact chance of each
    .name = The deck
command-deck-shuffle = shuffle
    .about = Put every card back, and shuffle
    .name = The deck
command-deck-show = show
    .about = See how many cards are left, those face up, and your own
    .name = The deck
command-deck-delete = delete
    .about = Delete a deck
    .name = The deck
option-from = from
    .about = A table, or 52 (the default), 54 or tarot
option-count = count
    .about = How many cards; 1 by default
