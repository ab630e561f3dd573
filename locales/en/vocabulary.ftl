### The words that the reader of dice knows, in lower case and without accents.
### Each list is one line. Another language adds to the lists that it needs, and leaves out the rest.

## Advantage

advantage = advantage, adv, advan, advant
disadvantage = disadvantage, dis, disadv, disad, dadv, disadvan, disadvant
# Written with their accents, as they are offered for a slip.
edges_in_full = advantage, disadvantage
# Everyday words that are close to one of those, and are not taken for a slip.
not_edges = vantage
# Before an advantage word, these get it refused. The `t` is what is left of `don't` and its kin.
negations = t, dont, cannot, no, not, without, never, nor
# Before an advantage word, these are left out of the label.
fillers = with, at, w, an, any
# These start a new phrase, which an earlier negation does not reach.
with = with
# Words of `fillers`, `negations` and `or` that mean something else in another language, and so count only in their own.
homographs = no
# In these phrases an advantage word is prose. They stay in the label, and a d20 gets a hint.
plain_edges = take advantage of, takes advantage of, taking advantage of, create an advantage, create advantage, creating an advantage, press the advantage, give advantage, grant advantage, avoid disadvantage, impose disadvantage

## Checks

check = vs, dc
# These may follow a check word, as in `vs AC 15`.
check_kinds = dc, ac
# Before a number, these are refused, with `vs` offered in their place.
other_targets = tn, diff, difficulty, target number, to beat, versus, against, v, dv, at least, armor class, armour class, difficulty class
# In a game, these stand for `dc`.
difficulties = difficulty, diff, threshold, ac, dv, tn
# In a game, these are refused beside a number, with a signed one offered: `harder by 2` is `-2`.
harder = harder, penalty
easier = easier, bonus
by = by, of
# The parts of `between 8 and 13`.
between = between
and = and
# These are followed by an opponent's dice, as `vs` may be.
rival = versus

## Attacks and saves. Only the first two lists and `damage` mean anything in another roll.

attack = attack, atk
save = save
damage = damage, dmg
damage_types = acid, bleed, bludgeoning, cold, electricity, fire, force, lightning, mental, necrotic, piercing, poison, precision, psychic, radiant, slashing, sonic, spirit, thunder, untyped, vitality, void
armour = ac
# Before the name of somebody in the turn order.
aim = vs, versus, at, against, on
critical = crit
on_critical = oncrit
elven = eadv
lucky = lucky
targets = targets
half = half
none = none, no damage, nothing, negates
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
# At the end of a phrase, these ask for a hidden roll. The lists at the end of this file tell more.
audiences = hidden, secret, whisper, whispered, dm, spoiler, ephemeral, secert, hiden, wisper, keep secret, keep hidden, don t show, dont show, do not show, not public, game master, dungeon master, hide this, don t reveal, dont reveal

## Stat blocks

# After the bonus of `+7 to hit`. These may be phrases.
to_hit = to hit
# Before a colon and the damage.
on_hit = hit
# These may stand between dice, a word of `damage` and its type, as in `2d6 points of fire damage`.
damage_links = points, point, of, persistent
# After `plus 2 (1d4) fire damage`, these show that it is not always dealt.
conditions = if, when, unless, while, against

## The parts of `3 dice with 6 sides` and `a six-sided die`, which are read as dice.

one = a, an
sides_links = with, of
sides_nouns = sides, sided, faces

## Notation said in words. It is refused, since a label would hide the slip.

plus = plus
minus = minus
times = times
explode = explode, exploding, explodes, acing
# Before a number, these are refused, with `kh`, `dl` or `r` offered in their place.
keep_hints = keep, keeping
drop_hints = drop, dropping, discard, discarding
reroll_hints = reroll, rerolls, rerolling, re roll
# These are refused with a number up to two words later.
counted_hints = keep, drop, best, worst, highest, lowest
# These are refused straight before a number.
other_modifiers = min, max, minimum, maximum
# The parts of `without the lowest` and `take the higher`.
keeping = keep, take, use, pick
dropping = drop, without, minus, remove, ignore, toss, lose
articles = the
low = lowest, lower, worst, bottom, worse, smallest
high = highest, higher, best, top, better, largest, biggest

## The parts of `keep the three highest`, which is read as a modifier.

keep = keep
drop = drop
the = the
# These two may hold phrases, such as `plus bas`.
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

## More of the rules that are said in words. A list may hold phrases.

# Before a number, these are offered as a count.
counting = count, counting
# So are these everyday words, but only as in `hits on 5` or `successes 5+`.
successes = success, successes, succeed, hit, hits
# Everyday words for a target, which are one only straight after the dice.
goals = target, beat, need, needs
under = under, roll under, below
less_than = less than, lower than
over = over, roll over, above, greater than, more than, higher than
# Straight after the dice and before a number, these are offered as arithmetic.
adding = add, mod, modifier, bonus
subtracting = subtract, penalty
dividing = divided by, divide by
twice = twice, roll twice
thrice = thrice
# After a number, these are offered as that many rolls.
repeated = attacks, targets, rolls, hits, darts, missiles, beams, rays, shots
# After the digits of `1s`.
plural_endings = s
# In order, for `dc fifteen`. Only English has them.
tens_to_twenty = ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty
# From one up, in order, ten to a language.
faces = ones, twos, threes, fours, fives, sixes, sevens, eights, nines, tens
or_more = more, higher, better, up, above, over
or_less = less, lower, fewer, below, under
# These stand between the words of a rule.
rule_links = on, or, all, any, of, at
# These may also end it.
rule_tails = die, dice, roll, rolls, result, results, once, counts, wins
dice_nouns = die, dice
# After a number, as in `9-again`.
again = again

## Rules that end a label. The roll stands, with a hint. `half`, `critical` and `lucky` do so too.

halving = halved, halve
critical_hits = critical, critical hit, double dice
doubling = double, doubled
elven_accuracy = elven accuracy
# What is left of `elven advantage`.
third_die = elven, triple, super
maximised = max, maximum, maximized, maximised, maxed
great_weapon = gwf, great weapon fighting
reliable_talent = reliable talent
rounding_up = round up, rounded up, rounding up
rounding_down = round down, rounded down, rounding down
# No other reading is offered for these.
unread_rules = reroll misses, reroll failures, reroll fails, open ended, penetrating, compounding, count hits, count successes, savage attacker, wild die
# Before such a rule, these say that it is yet to be decided, as in `save for half`.
pending_rules = for, or, if, on

## Wishes for secrecy

# The name of the option, as it comes along in a paste.
visibility_options = visibility
# These ask for a hidden roll wherever they stand. Any list of audiences may hold phrases.
gm_audiences = gm, gmroll, gmonly, secretly, privately, dmroll, dmonly, keeper only, storyteller only, st only, behind the screen, behind screen, hide this roll, hide the roll, hide result, hide the result, hide from players, hide from the players, hide it from the party, keep it secret, keep this secret, keep it hidden, keep this hidden, keep it private, keep this private, this is secret, this is hidden, this is private, this roll is secret, this roll is hidden, this roll is private, should be secret, should be hidden, should be private, i secretly roll, no one else sees, nobody else sees, don t let the players see, don t tell the others, don t tell the players
# These are like `audiences`, and put another choice first.
blind_audiences = blind, blindly, blindroll
private_audiences = private, privately, selfroll, priv, pvt, privte, only me, just me, me only, for my eyes only, to self, dm me, pm me, only for me, just for me, self roll, only i can see, so only i can see
# These go with the wish: before it, and after it.
secrecy_links = to, the, for, in, as, a, only, roll, rolled
secrecy_tails = roll, check, only, please, eyes only, from players, from the players, from the party, from everyone, from me, s eyes only, s eyes, pls, plz, thanks, message, result, the result, players, the players, from other players, from the other players, from the others, from the group, from the table, should see, should see this, can see, can see this, sees this
# Before one of these, `secret` or `blind` is a wish, whereas `secret door` is a label.
secret_checks = to, perception, stealth, insight, investigation, deception, initiative, save, saving, luck, recall, seek, spot, listen, psychology, death, arcana, athletics, acrobatics, history, medicine, nature, religion, survival, persuasion, intimidation, performance, sleight, diplomacy, occultism, society, thievery, crafting, sense, search, str, dex, con, int, wis, cha, will, reflex, fortitude, strength, dexterity, constitution, intelligence, wisdom, charisma, animal handling, lore, knowledge, notice, awareness, bluff, disguise, lie, sneak, tracking, sanity, encounter, morale, reaction, flat
# After one of these, it is only a label, as in `spot hidden`.
before_plain_secrets = spot, find, search, look, detect, stay, remain, keep, am, is, are, be, being, go, turn, while, when, if, from, vs, against, resist, cure, cast, of, my, his, her, their, guess, learn, tell, anything, something, uncover, notice, dissonant, weapons, supply, hiding, has, have, know, knows, reveal, share, about
