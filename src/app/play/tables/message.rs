//! Rolling the dice in a message.

use super::TableDenial;
use crate::app::{App, Caller, Denial, Refusal, RollRequest, Shown};
use crate::engine::notation::typed;

impl App {
    /// The words of somebody else's message are shown but not stored, as their author could not erase them.
    ///
    /// `reword` changes the words once the rolls are read, so that nothing it puts in can be taken for dice.
    pub async fn roll_message(
        &self,
        caller: &Caller,
        message: &str,
        is_own: bool,
        reword: impl Fn(&str) -> String,
    ) -> Result<Shown, Refusal> {
        let usable = self.usable(caller).await?;
        let [sentence, bare] = usable.sentences_in(message).ok_or(TableDenial::NoDiceInMessage)?;
        // This reply is public, whatever the message asks for.
        if typed::audience(&sentence).0 {
            return Err(Denial::TwoAudiences.into());
        }
        let mut whole = usable.interpret_sentence(&sentence)?;
        for part in &mut whole.parts {
            let around = part.around.iter_mut().flat_map(|around| [&mut around.before, &mut around.after]);
            around.chain(&mut part.label).for_each(|words| *words = reword(words));
        }
        let command = if is_own { whole.clone() } else { usable.interpret_sentence(&bare)? };
        let typed = if is_own { sentence } else { bare };
        let mut shown = self.roll_command(caller, RollRequest { typed, ..RollRequest::default() }, command).await?;
        if let Shown::Roll(roll) = &mut shown {
            for (part, with_words) in roll.command.parts.iter_mut().zip(whole.parts) {
                part.around = with_words.around;
                part.label = with_words.label;
            }
        }
        Ok(shown)
    }
}
