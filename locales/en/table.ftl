## Sessions

session-number = Session { $session }
whole-campaign = All sessions
session-opened = Session { $session } opened, with the seal { $seal }
session-started = Session { $session } has started
    .about = The seal fixes this session’s dice before anyone rolls. When it ends, anyone can check them against it.
session-over = Session { $session } is over, after { $n } { $n ->
        [one] roll
       *[other] rolls
    }
    .about = `/export` gives the proof.
session-ended = Session { $session } ended after { $n } { $n ->
        [one] roll
       *[other] rolls
    }.
session-hidden = { $n ->
        [0] No hidden rolls.
       *[other] Hidden rolls: { $numbers }
    }
session-unveiled = Session { $session } is unveiled
    .about = All of its rolls are now public, in `/history` and in its proof.
sessions-title = Sessions
state-open = open
state-ended = ended
state-timed-out = timed out
hash-seal = Seal: { $hash }
hash-head = Last head: { $hash }
hash-open = Open secret: { $hash }
hash-hidden = Hidden secret: { $hash }

## Campaigns

campaign-unnamed = Unnamed campaign
campaign-created = This campaign is now **{ $name }**, and you are its GM. Hidden rolls work here.
campaign-linked = This channel is now part of **{ $name }**. Its channels share one history: whoever can use one can read the rolls of all.
campaign-left = Earlier rolls stay in **{ $name }**, which its GM can read with the `campaign` option of `/history`.
campaign-unlinked = This channel has left **{ $name }**. Its rolls stay in that campaign.
campaign-archived = **{ $name }** is archived, and its channels are free. Anyone who rolled in it can read it with the `campaign` option of `/history`. Its GM, or someone with Manage Server, can bring it back with `/campaign link`.
campaign-delete = Delete **{ $name }** for good, with its sessions ({ $sessions }), rolls ({ $rolls }), macros, games, tables and decks? `/export` saves a copy first.
campaign-deleted = **{ $name }** is deleted, with all of its rolls.
campaign-delete-restorable = Delete **{ $name }**, with its sessions ({ $sessions }), rolls ({ $rolls }), macros, games, tables and decks? Other people have rolled in it, so for { $days } days they can bring it back with `/campaign restore`.
campaign-deleted-restorable = **{ $name }** is deleted. For { $days } days, its GM, anyone who rolled in it or someone with Manage Server can bring it back with `/campaign restore`.
campaign-restored = **{ $name }** is restored, with all that it held.
campaign-channels-lost = Channels that have since joined another campaign, and stay there: { $n }. `/campaign link` brings one back.
campaign-gm-added = { $user } is now a GM of **{ $name }**, and can see its hidden rolls.
campaign-gm-removed = { $user } is no longer a GM of **{ $name }**.
campaign-gms = { $n ->
        [0] No GM
       *[other] GM: { $gms }
    }
campaign-channels = { $n ->
        [0] Archived, with no channel
       *[other] Channels: { $channels }
    }
campaign-size = Sessions: { $sessions } · rolls: { $rolls }
campaign-session = Session { $session } is open.
campaign-no-session = No session is open; the next roll opens one.
campaign-id = Campaign id { $id }

## History and exports

history-title = History
history-search = “{ $words }”
history-session = session { $session }
history-empty = No rolls match.
history-hidden = 🔒 Hidden
history-undelivered = undelivered
erased-player = erased player
export-csv = The rolls, with a row for each total.
export-proof = The proof of session { $session }. Check it with `pipseal verify { $file }`, against the seal and head posted in the channel.
bundle-zipped = { $n ->
        [1] It is zipped, to fit Discord’s limit.
       *[other] It is zipped and cut into { $n } parts, to fit Discord’s limit. Open the first with 7-Zip, or join them: `cat { $name }.0* > { $name }`
    }
bundle-part = Part { $part } of { $parts }

## Macros

macros-title = Macros
macros-empty = There are none yet. Try `/macro save name:sword dice:1d20+7 # hit; 2d6+4 # damage`.
macro-saved = Saved **{ $name }** as { $dice }.
macro-replaced = Changed **{ $name }** to { $dice }.
macro-use = Roll it with `/roll { $name }`, in any server.
macro-use-campaign = Everyone in this campaign can roll it with `/roll { $name }`.
macro-use-number = Use it where a number goes: `/roll 1d20+{ $name }`.
macro-use-rider = Name it after another roll to add it there, as in `/roll attack +5 1d8 { $name }`.
macro-attack-offer = As one attack, a macro would double its dice on a natural 20, and deal nothing on a miss.
macro-made-attack = **{ $name }** is now { $dice }. Add `ac 15` when you roll it, to see whether it hits. It was { $before }.
button-make-attack = Make { $name } an attack
macro-deleted = Deleted **{ $name }**, which was { $dice }.
macro-line = **{ $name }** { $dice }
macro-line-campaign = **{ $name }** (campaign) { $dice }
macro-line-overridden = **{ $name }** (campaign; yours wins) { $dice }

## Settings

settings-own = Your rolls have the **{ $style }** style, wherever you play.
settings-inherited = Your rolls here have the **{ $style }** style, as the campaign’s do.
settings-default = Your rolls here have the **{ $style }** style, which is the default.
settings-campaign = This campaign’s rolls have the **{ $style }** style, unless a player chooses their own.
settings-styles = `picture` draws the dice, `text` is the same card without them, and `compact` is one line.

## Privacy

privacy-export = All that the bot stores about you. Blind rolls stay hidden until they are revealed.
privacy-erase = Erase your id, name, labels, macros, characters, tables, decks made from them and private rolls, in every server, for good? You will stop being a GM. Your logged dice stay, with no owner, so that everyone’s proofs still hold. Messages already in Discord stay too.
privacy-erased = Your data is erased.
privacy-erasing = Erasure has begun but is not finished: there is a lot to remove, or an export is still reading an older copy. It finishes by itself, even after a restart, and also takes anything that you add before then.
privacy-traces = This bot’s database is too large to rewrite while it runs. Stray copies of your id, name or labels may stay in unused parts of the file until its host rewrites it. No command can read them.
