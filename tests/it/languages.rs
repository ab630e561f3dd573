//! Playing in each language.

use serde_json::json;

use crate::standin::{ALICE, Table};
use crate::support::shows;

/// The stand-in has by then held them all to Discord's rules for names, lengths and size.
#[tokio::test]
async fn every_command_option_and_choice_is_registered_in_every_language() {
    let table = Table::start().await;
    let mut nodes = table.commands();
    assert_eq!(nodes.len(), 21);
    assert_eq!(nodes[20]["name_localizations"]["fr"], "Lancer ces dés");
    while let Some(node) = nodes.pop() {
        let is_described = node["description"].as_str().is_some_and(|text| !text.is_empty());
        for tag in ["fr", "de", "es-ES", "es-419", "pt-BR"] {
            assert!(node["name_localizations"][tag].is_string(), "{tag}: {node}");
            let description = &node["description_localizations"][tag];
            assert!(!is_described || (description.is_string() && *description != node["description"]), "{tag}: {node}");
        }
        nodes.extend(["options", "choices"].iter().flat_map(|key| node[key].as_array().cloned().unwrap_or_default()));
    }
}

#[tokio::test]
async fn a_player_types_and_reads_their_own_words() {
    let table = Table::start().await;
    for (tag, dice, words, game, again) in [
        ("fr", "1d20+20 avec avantage dd 15", "Réussite", "L’Appel de Cthulhu", "Relancer"),
        ("de", "W20+20 mit Vorteil SG 15", "Erfolgschance", "Das Schwarze Auge 5", "Nochmal"),
        ("es-419", "1d20+20 con ventaja CD 15", "Prob. de éxito", "La llamada de Cthulhu", "Otra vez"),
        ("pt-BR", "d20+20 com vantagem CD 15", "Chance de sucesso", "Chamado de Cthulhu", "Rolar de novo"),
    ] {
        let who = ALICE.speaking(tag);
        let card = table.roll(who, dice).await;
        shows(&card, &["2d20kh1 + 20 vs 15", words]);
        shows(&table.click(who, &card, again).await, &[words]);
        shows(&table.slash(who, "help", json!({"topic": "games"})).await, &["`coc`", game]);
    }
}

#[tokio::test]
async fn a_fight_takes_its_numbers_from_a_sheet_in_any_language() {
    for (tag, sheet, line) in [
        ("de", "Name = Alrik\nIni = +3\nTP = 27\nRK = 16\nWahrnehmung = +5", "RK 16"),
        ("es-ES", "Nombre = Inés\nIniciativa = +3\nPG = 27\nCA = 16\nPercepción = +5", "CA 16"),
        ("pt-BR", "Nome = João\nIniciativa = +3\nPontos de vida = 27\nCA = 16\nPercepção = +5", "CA 16"),
    ] {
        let table = Table::with_campaign().await;
        let who = ALICE.speaking(tag);
        table.import(who, sheet).await;
        let skill = sheet.lines().last().unwrap().trim_end_matches(" = +5");
        shows(&table.roll(who, skill).await, &["1d20 + 5"]);
        shows(&table.run(who, "initiative join").await, &["1d20 + 3", "27/27", line]);
    }
}
