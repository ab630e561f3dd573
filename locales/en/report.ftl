## A session's report

button-report = Report
export-report = The report of session { $session }, to keep or pass on. Open it in a browser, and it checks the dice. It holds no hidden roll.
report-section =
    .luck = Luck
    .faces = Faces
    .check = Check
    .rolls = Rolls
report-open = not over yet
report-unchecked = **Nothing was checked**, as scripts are off here. Open this file in a browser to check its dice.
report-bars = A bar is what was seen, and the line across it what was expected.
report-more-sizes = Sizes of die that are left out, as they were drawn the least: { $n }.
report-hosts-copy = The bot’s host wrote this file, and a host’s copy of the verifier is only as honest as the host.
report-check-elsewhere = To be sure, give this file to a copy of pipseal’s `verify.html` that you got from someone else.

## The published verifier

verifier-name = the verifier page
verifier-for-file = You can check this file on { $page }.
verifier-for-log = To check a session yourself, give its report to { $page }.

## The roll of a receipt

denied-no-such-roll = Session { $session } has no roll #{ $roll }. For a roll of another session, give that session’s number too.
receipt-stands = ✅ **It stands**: its dice follow from the seal, and its total from its dice.
receipt-waits-for-end = ⏳ **It stands so far**: it is unchanged in the log. Its dice can be checked once the session ends.
receipt-waits-for-unveiling = 🔒 **It stands so far**: it is unchanged in the log. Its dice can be checked after `/session unveil`.
receipt-in-changed-log = ❌ **It cannot be trusted**, as the log of its session was changed.
receipt-followed-up = ↻ Roll #{ $roll } followed it up, and takes its place.
