//! A Discord dice bot that shows the exact odds of every roll and keeps an auditable log.
//!
//! The stable interface is the command: its slash commands, options, settings, JSON and files. The library offers
//! only [`run`], which is that command.

mod app;
mod audit;
mod cli;
mod discord;
mod engine;
mod import;
mod settings;
mod store;
mod text_file;
mod view;

pub use cli::run;

/// For this project's benchmarks and fuzz targets. Anything here may change or go in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! expose {
        ($($module:ident)*) => {
            $(pub mod $module {
                pub use crate::$module::*;
            })*
        };
    }
    expose!(app audit engine import view);
}
