## Characters

characters-title = Your characters
characters-empty = You have none yet. `/character import` reads a sheet, and `/character create` starts a blank one.
characters-in-use = **{ $name }** (in use here)
characters-switch = Play as…
characters-nobody = Nobody: roll under my own name
character-in-use = You play **{ $name }** here.
character-put-away = You roll under your own name here.
character-exported = This is **{ $name }**, as `/character import` reads it.
character-deleted = Deleted **{ $name }**. Import this file to undo that.
character-kind =
    .attack = Attacks
    .skill = Skills
    .save = Saves
    .check = Checks
    .roll = Rolls
    .rider = Riders
    .number = Numbers
character-added = Added **{ $name }** { $value }
character-changed = **{ $name }** { $before } → { $value }
character-removed = Removed **{ $name }**, which was { $value }
character-undo = To undo this, import the attached file.
character-unchanged = No entry has changed.
character-overruled = What you set by hand stays. The file has: { $entries }.
character-shadows = While this character is in use, its entries win over these macros: { $names }.
character-form-lines = One name = value on each line
character-form-paste = The sheet, as lines or as JSON
character-form-name = The character’s name, if the sheet has none
character-form-import = Paste a character
character-form-example =
    stealth = 1d20+6
    rapier = attack +4 1d8+2
    bless = +1d4
    hp = 27
column-character = character
form-continued = Continued

character-none-in-use = You have no character in use here. `/character import` reads a sheet, `/character create` starts a blank one, and `/character use` picks one of yours.
character-unknown = You have no character called **{ $name }**.
character-name-taken = You have a character called **{ $name }** already.
character-no-entry = You have nothing called **{ $name }**. Import a sheet with `/character import`, or add it with `/character set` or `/macro save`.
character-too-many = You can have at most { $most } characters. Delete one first.
character-too-large = A character has at most { $entries } entries, of { $bytes } bytes in all. Nothing was changed.
character-too-long-for-a-form = This character is too long for a form. Use `/character set`, or export it, edit the file and import that.
character-unread = { $cause } Nothing was changed.

## Sheets and pads

sheet-how = Only you see this. Everyone sees what you roll.
sheet-no-rolls = It has no rolls yet. Press Edit, or use `/character import`.
sheet-of-combatant = This combatant has no sheet. Rolls that you save with `/macro save` are offered here.
sheet-menu-attacks = Attacks and other rolls
sheet-menu-skills = Skills
sheet-menu-saves = Saves and checks
panel-next-roll = Your next roll has { $with }.
pad-how = Each button rolls for whoever presses it.
pad-too-many = A pad has from 1 to { $most } rolls, parted by `;`.
pad-is-public = A pad’s rolls are public, so none can start with `p`.
attacks-on = Attack { $foe }
attacks-none = You have no attack to tap. Type one, such as `/roll attack +5 1d8+3 vs { $name }`, or add it with `/character set`.
attacks-of-combatant = This combatant has no sheet. Type an attack, such as `/roll attack +5 1d8+3 vs { $name }`, or save one with `/macro save` to tap it here.
button-advantage = Advantage
button-disadvantage = Disadvantage
pad-no-riders = You have no riders. Save `+1d4` as a macro, and it gets a switch here.
button-riders = Riders…
button-sheet = Sheet
button-pad = Pad
button-last-pad = Last pad
button-more = More…
button-edit = Edit

## Checks

check-title = Everyone, roll!
check-call = { $reading }, once each.
check-call-skill = { $reading }, once each, with your own **{ $skill }**.
check-gm = Only you and the GM see your roll.
check-blind = Only the GM sees the rolls.
check-damage = **{ $n } damage**, halved on a success
check-damage-hidden = 🔒 The damage is hidden
check-takes = takes { $n }
check-form = Your roll
    .skill = Your bonus or roll for { $skill }
    .own = A bonus or a roll, in place of your usual one
    .usual = +3, a skill of 55, or 1d20+1d4+3
    .with = Anything to add
    .example = advantage, bless, +1d4
check-needs-target = Damage is halved on a success, so the check needs something to pass. Give it a `dc`.
check-unfit-answer = That does not fit a call for { $call }. Give your own roll of that kind, or your skill’s number where the game has one.
button-with = With…
button-apply-check = Apply damage

## Fights

initiative-title = { $round ->
        [0] Initiative
       *[other] Initiative · round { $round }
    }
initiative-call = Roll for initiative!
initiative-empty = The turn order is empty. Press Join.
initiative-ties = Ties go to the higher bonus, then to whoever joined first
initiative-cleared = The fight is over. Its rolls stay in the history.
combat-turn = **{ $name }** is up, in round { $round }
combat-under-way = A fight is under way. `/initiative clear` ends it.
combat-left = **{ $name }** has left the fight.
combat-more-news = There was more than fits here. `/history` has every roll.
combat-armour = AC { $ac }
hit-points = { $hp }/{ $full } HP
health =
    .unhurt = unhurt
    .hurt = hurt
    .bloodied = bloodied
    .near-death = near death
    .down = down
health-damaged = **{ $name }** takes { $n }
health-corrected = **{ $name }** takes { $n } instead
health-healed = **{ $name }** heals { $n }
health-menu = Damage, heal or hinder…
attack-menu = ⚔️ Attack…
condition-for = { $text } ({ $n } { $n ->
        [one] turn
       *[other] turns
    })
condition-given = **{ $name }**: { $text }{ $n ->
        [0] {""}
        [one] , until the end of their next turn
       *[other] , for { $n } of their turns
    }
condition-ended = **{ $name }**: { $text } has ended
join-form = Join the fight
    .bonus = Initiative: a bonus, or a roll
    .name = Name
    .hp = Hit points
    .ac = Armour class
    .count = How many
health-form-change = Hit points
    .example = -7, +2d4+2 or =30
health-form-condition = Condition
    .example = poisoned
health-form-rounds = Rounds that it lasts
    .example = Empty: until removed. 0 removes it
button-join = Join
button-back = Back
button-health = HP
button-end-fight = End the fight
button-apply = Apply { $n } damage

combat-empty = The turn order is empty. Begin with `/initiative start`.
combat-full = A turn order holds at most { $most }.
combat-already-in = **{ $name }** is in the turn order already. Give another `name`, or use `/initiative remove`.
combat-not-in = **{ $name }** is not in the turn order.
combat-gone = They are no longer in the fight.
combat-needs-initiative = Give a bonus such as `+2`, or a roll, as there is no `initiative` entry to use.
combat-not-your-turn = Only the GM, or the player whose turn it is, can move on.
combat-turn-is-over = That turn is over. Use the newest card, or `/initiative show`.
combat-not-started = No turn has been taken yet.
combat-not-yours = That is for whoever runs **{ $name }**, or the GM, to do.
combat-bad-number = { $text } is not a whole number from { $least } to { $most }.
combat-bad-change = Start with a sign: `-7` is damage, `+2d4+2` heals, and `=30` sets the hit points.
combat-no-hit-points = **{ $name }** has no hit points yet. Set them with a change such as `=30`.
combat-too-many-conditions = A combatant has at most { $most } conditions. Remove one by giving it 0 rounds.
combat-no-such-condition = They have no condition called **{ $name }**.
combat-already-applied = That damage has been applied already.
combat-nobody-to-damage = Nobody whom that damage is for has hit points in this fight.
