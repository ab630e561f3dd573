### The words that the reader of dice knows, in lower case and without accents.
### Each list is one line. Another language adds to the lists that it needs, and leaves out the rest.

## Advantage

advantage = advantage, adv
disadvantage = disadvantage, dis, disadv, disad, dadv
# Written with their accents, as they are offered for a slip.
edges_in_full = advantage, disadvantage
# Before an advantage word, these get it refused. The `t` is what is left of `don't` and its kin.
negations = t, dont, cannot, no, not, without, never, nor
# Before an advantage word, these are left out of the label.
fillers = with, at, w, an, any
# These start a new phrase, which an earlier negation does not reach.
with = with

## Checks

check = vs, dc
# These may follow a check word, as in `vs AC 15`.
check_kinds = dc, ac
# Before a number, these are refused, with `vs` offered in their place.
other_targets = ac, tn, diff, difficulty, versus
# The parts of `between 8 and 13`.
between = between
and = and
# These are followed by an opponent's dice, as `vs` may be.
rival = versus

## Attacks and saves. Only the first two lists and `damage` mean anything in another roll.

attack = attack, atk
save = save
damage = damage, dmg
damage_types = acid, bleed, bludgeoning, cold, electricity, fire, force, lightning, mental, necrotic, piercing, poison, psychic, radiant, slashing, sonic, spirit, thunder, vitality, void
armour = ac
# Before the name of somebody in the turn order.
aim = vs, versus, at, against, on
critical = crit
on_critical = oncrit
elven = eadv
lucky = lucky
targets = targets
half = half
none = none
hit_points = hp

## Words as faces

coin = coin, coins
pick = pick, choose
# Between the last two things to pick from.
or = or

## What comes along when a command is pasted

roll_commands = roll, r
dice_options = dice
seed_options = seed
audiences = gm, blind, private, hidden, secret, secretly, whisper

## Notation said in words. It is refused, since a label would hide the slip.

plus = plus
minus = minus
times = times
explode = explode, exploding
# Before a number, these are refused, with `kh`, `dl` or `r` offered in their place.
keep_hints = keep, best, highest
drop_hints = drop
reroll_hints = reroll
# These are refused with a number up to two words later.
counted_hints = keep, drop, best, worst, highest, lowest
# These are refused straight before a number.
other_modifiers = under, over, min, max
# The parts of `without the lowest` and `take the higher`.
keeping = keep, take, use, pick
dropping = drop, without, minus, remove, discard
articles = the
low = lowest, lower, worst
high = highest, higher, best

## The parts of `keep the three highest`, which is read as a modifier.

keep = keep
drop = drop
the = the
highest = highest, high, best
lowest = lowest, low, worst
# From one to ten, in order.
numbers = one, two, three, four, five, six, seven, eight, nine, ten

## The entries of a character that a fight uses

initiative_entries = initiative, init
hit_point_entries = hp
armour_entries = ac

## Plain character sheets

# The headings of groups. The first English one is written in an export.
attack_headings = attacks, weapons, strikes
skill_headings = skills
save_headings = saves, saving throws
check_headings = checks, ability checks
other_headings = other, others, numbers, riders, abilities, stats
# These give the character's name.
character_names = name, character, character name
# The headers of a spreadsheet's two columns. Where it has several of a list, the earliest here wins.
name_columns = name, entry, key, macro, skill, stat, attribute, field
value_columns = value, roll, formula, dice, total, bonus, modifier, mod
# A signed number under one of these names is a d20 roll. The English skills and saves come from the games' readers.
d20_rolls = spell attack
