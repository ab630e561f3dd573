## Changing a roll after it was seen.

button-change = Change
follow-reroll = Reroll
follow-all = Reroll all
follow-all-but-damage = Reroll, keep damage
follow-all-damage = Reroll damage
follow-add-damage = Add damage
follow-damage = Damage
follow-damage-field = Damage, and its type if it has one
follow-damage-example = 2d8 radiant
follow-best = Best pick
follow-best-is = The best pick to pass: { $dice }
follow-mean = avg { $mean }
follow-mean-to-hit = avg { $mean } to hit
follow-mean-damage = avg { $mean } damage
follow-which = Which roll do you want to change?
follow-choose = { $name }: which one?
follow-dice =
    { $n ->
        [one] 1 die
       *[other] { $n } dice
    }
follow-pick =
    { $most ->
        [one] Tap the die to throw again.
       *[other] Tap up to { $most } dice to throw again.
    }
follow-key-chance = A percentage is your chance to pass if you press it.
follow-key-mean = “avg” is your average total if you press it.
follow-key-adds-to-hit = A + or − goes to the roll to hit, and shows its average.
follow-key-adds-to-test = A + or − goes to the roll before the damage, and shows the average damage.
follow-of-roll = of roll { $place }
follow-after = after #{ $n }
follow-see = Followed up in #{ $n }
follow-held =
    { $n ->
        [one] 1 die stays
       *[other] { $n } dice stay
    }

follow-not-yours = Only the player who rolled this, or a GM, can change it.
follow-already = This roll was already followed up, in #{ $n }. Go on from that one.
follow-too-late = It is too late to change this roll: its session has ended, or is over { $most } rolls further on.
follow-too-many-rolls = Only a command of up to { $most } rolls can be followed up.
follow-which-roll = Name one of its rolls, from 1 to { $most }, as in `2: reroll 1`.
follow-too-many-dice = Only a roll of up to { $most } dice can be followed up.
follow-too-many-steps = A roll can be followed up { $most } times in a row at most.
follow-unreadable = That is no follow-up. Try `reroll 2 5`, `add 1d4`, `add +2`, or a game’s own, such as `push`.
follow-not-offered = This roll does not allow that follow-up. It allows { $keys }.
follow-pick-count = Pick from 1 to { $most } dice by their places, as in `reroll 2 5`.
follow-nothing-to-pick = The rules say which dice this follow-up throws, so it takes no places.
follow-not-this-die = Die { $place } is not one that this follow-up can throw again.
follow-choose-one = This follow-up takes one of these numbers: { $numbers }.
follow-not-damage = That is not damage. Give dice or a number with no target, as in `2d6+3 fire` or `1d8[holy]`.
follow-cannot-damage = That damage cannot be added: the roll must be one that hits or passes, and stay within the limits.
follow-cannot-add = That cannot be added to this roll: it is nothing, it passes a limit, or the game takes no such bonus.

## The follow-ups of a game's file.

game-unoffered = Neither a case nor a trial throw of an example offers { $keys }. Check its `when`, `reroll` and `set`.
flaw-then = The `then` of this follow-up gives { $what }, which is not one roll as the log writes it.
flaw-then-spelling = The `then` of this follow-up gives { $what }. Write it as the log does: { $other }.
