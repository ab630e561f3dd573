## Starting the bot

token-missing = DISCORD_TOKEN is not set.
token-refused = Discord does not accept DISCORD_TOKEN.
token-steps =
    To get a token:
    1. Open https://discord.com/developers/applications and choose New Application.
    2. Under Bot, choose Reset Token, and copy it.
    3. Put DISCORD_TOKEN=the-token in a file named .env in this folder, and run pipseal again.

    Meanwhile, this needs no token: pipseal roll 1d20+5 advantage
settings-line = Line { $line } of .env is not NAME=value, or leaves a quote open. Put a value with spaces or backslashes in single quotes.
settings-value = { $name } must be { $wanted }.
    .DISCORD_TOKEN = text
    .DATABASE_URL = text
    .DISCORD_GUILD_ID = a server’s id, in digits
    .DISCORD_API_URL = a loopback address with no path, such as http://127.0.0.1:8080
    .PIPSEAL_RATE_LIMIT = a whole number of commands a minute, or 0 for no limit
    .PIPSEAL_SHARDS = a range of shards and their total, such as 0-3/8
    .PIPSEAL_METRICS_ADDR = an IP address and a port, such as 127.0.0.1:9100
    .PIPSEAL_VERIFIER_URL = the https address of the published verify.html, with no login and in at most 500 characters
    .RUST_LOG = a log filter, such as info or pipseal=debug
database-name = DATABASE_URL names no existing file, and looks mistaken, so no database was created. { $cause }
    .encoding = It holds a character that could not be read: save .env as UTF-8.
    .backslash = It holds a backslash or a control character: write / between folders.
    .quotes = The file’s name would include quotation marks: remove them, or in .env use straight ones.
    .tilde = Only a shell reads ~ as your home folder: write the full path.
    .variable = It uses a variable that was not filled in: write the full path, or in .env set the variable on an earlier line and write it as { "${NAME}" }.
    .scheme = It must start with sqlite: in lower case, followed at once by the path, as in sqlite:pipseal.db.
    .comment = The file’s name would include a # comment: put the comment on a line of its own.
database-failed = Cannot use the database: { $cause }.
left-loopback = DISCORD_API_URL is set, but the gateway’s address is not on loopback. Nothing was sent to it.
wrong-shards = Discord refuses these shards, or asks for more. Raise the total in PIPSEAL_SHARDS, or unset it.
metrics-failed = Cannot listen on PIPSEAL_METRICS_ADDR: { $cause }.
registration-failed = Discord did not take the commands: { $cause }.
not-in-guild = The bot is not in the server that DISCORD_GUILD_ID names. Add it with the link in the log, or correct the id.
gateway-refused = Discord closed the gateway for good: { $cause }.
discord-unreachable = Cannot reach Discord: { $cause }.

## Files

file-failed = { $file }: { $cause }.
no-chart = There is nothing to chart: the dice are too few, or the odds too costly.
unknown-campaign-id = There is no campaign { $id }. Its id is at the foot of /campaign info.
proof-is-whole = A proof holds a whole session, so it cannot be limited to one player.
backup-exists = { $file } exists already, and a backup never overwrites. Choose another name.
backup-failed = The backup to { $file } failed: { $cause }.
backup-done = Wrote { $file }. Open sessions ended in the copy: { $n }.

## The verifier

verify-complete = Verified and complete: the seal, the chain, and every die and total of { $n } { $n ->
        [one] roll
       *[other] rolls
    }.
verify-partial = Verified only in part: the seal and the chain of { $n } { $n ->
        [one] roll
       *[other] rolls
    } hold, but some dice could not be checked.
verify-unchecked-public = Not checked until the session ends: { $numbers }
verify-unchecked-hidden = Not checked until the GM unveils them: { $numbers }. Each should have a hidden roll’s card in the channel.
verify-unveiled = Drawn from the hidden secret: { $numbers }. Each should have a hidden roll’s card in the channel.
verify-opened-by-roll = Roll #1 opened the session, so it came with the seal, not after it.
verify-erased = Rolls whose owner was erased: { $n }.
verify-matches = (matches the channel)
verify-compare = (compare it with the channel)
verify-receipts = Receipts found in the chain: { $n }.
verify-failed = The proof does not verify: { $fault }.
proof-empty = The file is empty.
proof-zipped = The file is a zip. Unzip it, and verify the file within.
proof-not-text = The file is not UTF-8 or UTF-16 text, so it is not a proof.
proof-not-json = The file is not JSON at line { $line }. A proof comes from /export format:json.
proof-truncated = The file is truncated: it stops before its end. Download it again.
proof-foreign = The file is JSON, but not a pipseal proof: it names no format.
proof-other-format = The file’s format is “{ $format }”, and this version reads pipseal-v1.
proof-malformed = The proof is malformed: { $cause }.
