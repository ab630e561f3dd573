### The texts of web/verify.html. After a change here, `npm run texts` in web/ copies them into the page.

## The form

web-title = Check a session’s dice
web-about = This page works out every die again from the session’s secret, so you need not take the bot’s word. Nothing leaves your device.
web-no-scripts = Nothing was checked: this page needs scripts. Open it in a browser that has them on.
web-file = The session’s file
web-file-help = Get it with `/export format:report` or `format:json`, or with **Report** under the recap.
web-pasted-proof = Or paste the proof’s text
web-channel = The bot’s messages from the channel
web-channel-help = Paste them as they are: the one that opened the session, the recap that ended it, and any cards. If you cannot copy, type a receipt from the foot of a card.

## The verdict

web-verdict = Verdict
web-checking = Checking…
web-whole = The log matches the channel, and every die follows from its seal
web-whole-but = Totals are not added up here: see what this page cannot check.
web-partial = Nothing is wrong so far, but the check is not complete
web-no-seal = Paste the message that opened the session. Only its seal shows that the dice were fixed in advance.
web-no-head = Paste the recap, or the last card. Without one, rolls could have been removed or replaced.
web-no-head-after = The receipts hold the log up to roll #{ $roll }. Only the recap’s last head shows that nothing was changed or cut off after it.
web-no-deck-seal = Paste the message that last made or shuffled the deck of { $numbers }. Only its seal shows that the cards were laid before the draw.
web-public-dice-wait = This file has no secret yet, so its dice were not checked. Export it again once the session has ended.
web-hidden-dice-wait = { $n ->
        [one] One hidden roll
       *[other] { $n } hidden rolls
    } cannot be checked until the GM runs `/session unveil`.
web-receipts-set-aside = Some pasted receipts are not in this file, and seem to be another session’s. To be sure, paste this session alone.
web-alone = The file agrees with itself
web-alone-why = That proves nothing yet, as a host could rebuild the whole file. Paste the bot’s messages to hold it to what the table saw.
web-found-nothing = The pasted text has no whole seal, head or receipt.
web-pasted-the-proof = The pasted text is a proof, which cannot vouch for itself.
web-failed = This file cannot be trusted
web-mismatch = This file does not match the channel
web-fault = What is wrong: { $fault }.
web-fault-at = **The first bad roll is #{ $roll }**: { $fault }.
web-other-hash = a value copied from the channel is not its seal, its head or its secret
web-pasted = The channel has `{ $hex }`.
web-mismatch-advice = If that was copied rightly from this session, the file is not the log that the table saw.
web-export-again = This file was exported before the session ended, so it may only be out of date. Export it again.
web-show-roll = Show roll #{ $roll }

## The findings

web-checked = What was checked
web-checked-chain = { $n ->
        [one] The file’s one roll leads
       *[other] The file’s { $n } rolls lead
    } from its seal to its last head, with no break.
web-checked-dice = { $n ->
        [one] One die follows
       *[other] { $n } dice follow
    } from the secret behind that seal.
web-checked-cards = { $n ->
    [one] One card is the one that its deck’s seal has at the place drawn.
   *[other] { $n } cards are those that their deck’s seal has at the places drawn, and none came twice.
}
web-checked-seal = The seal is the one in the channel.
web-checked-head = The last head is the one in the channel.
web-checked-deck-seals = Each deck’s seal is in the channel.
web-checked-receipts = { $n ->
        [one] One receipt from the channel is
       *[other] { $n } receipts from the channel are
    } in the file: { $numbers }.
web-still-hidden = What is still hidden
web-worth-knowing = Worth knowing
web-set-aside = Set aside as another session’s: { $values }
web-cannot = What this page cannot check
web-cannot-totals = It does not read dice notation. So it cannot check that a roll drew the dice that it names, that its total follows from them, or that a follow-up kept the right dice. `pipseal verify` checks those.
web-cannot-cards = It reads only the receipt of a pasted card. Compare the card’s dice with its roll here.
web-cannot-words = The file holds no table and no list of cards, so nothing checks the words that go with a number.
web-cannot-decks = Cards that were drawn in private, or in another session, show only as empty places. A host could keep a card out in that way.
web-cannot-report = Of a report it checks the proof within, and not the lines and figures that the host wrote around it.
web-cannot-host = No file shows whether the host ignored or invented a request, or edited a message later.
web-hashes = The file’s seal and last head

## The rolls

web-rolls = Rolls
web-rolls-help = Tap a roll to see how its dice follow from the secret.
web-range = Rolls shown
web-bad-roll = The first bad roll
web-receipt = Receipt: `{ $receipt }`
web-stated = The proof has `{ $notation }`, with { $n ->
        [one] a total of
       *[other] totals of
    } { $totals }.
web-follows = It follows up roll #{ $roll }, with `{ $step }`.
web-deck = The deck’s seal, `{ $seal }`, fixed a numbered card at each of its { $size } places.
web-card = A d{ $sides } showed { $face }. Counting only the places left, that is place { $place }, where the file has card { $card }.
web-how = The secret gives each die a large number. Divide it by the die’s sides: the remainder plus 1 is the face.
web-formula = Number j is the first 4 bytes of `{ $formula }`, whose key is the secret. One that would favour the low faces is skipped.
web-die = die
web-word = number
web-face = face
web-in-file = in the file
web-discarded = skipped
web-more-steps = And { $n } more, worked out in the same way.
web-roll-hidden = The file has only this roll’s fingerprint, which keeps it from being changed before it is unveiled.
web-roll-waits = The secret of this roll is not out yet, so its dice cannot be worked out.
web-roll-no-dice = It drew no new dice.
web-roll-unreadable = Its dice cannot be worked out from this file.

## Files that cannot be checked

web-refused = Nothing was checked
web-too-large = The file is over { $most } MB, which is more than this page reads. `pipseal verify` reads larger proofs.
web-cannot-open = The browser could not open the file. Choose it again.
web-cut-short = The proof is cut short or damaged. Download it again.
web-not-a-proof = This is not a pipseal proof or report. Get one with `/export format:report`.
web-malformed = The proof is malformed: its field `{ $field }` is missing or wrong.
web-no-cryptography = The browser withholds its cryptography here. Open this page from an https address, or from a saved file.
web-broke = The check stopped before its end: { $cause }
