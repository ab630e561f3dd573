//! Rolling the dice in a message.

use super::TableDenial;
use crate::app::{App, Caller, Refusal, RollRequest, Shown};

impl App {
    /// The words of somebody else's message are shown but not stored, as their author could not erase them.
    pub async fn roll_message(&self, caller: &Caller, message: &str, is_own: bool) -> Result<Shown, Refusal> {
        let usable = self.usable(caller).await?;
        let [sentence, bare] = usable.sentences_in(message).ok_or(TableDenial::NoDiceInMessage)?;
        let whole = usable.interpret_sentence(&sentence)?;
        let typed = if is_own { sentence } else { bare };
        let command = usable.interpret_sentence(&typed)?;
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
