//! `/initiative`, and the card of a fight.

use futures_util::future::join_all;
use serde_json::json;

use crate::standin::{ALICE, BOB, CAROL, GM, Message, Table};
use crate::support::{lacks, refused, shows, until_none};

/// Alice's Riswynn goes first, then an ogre of 987 hit points, then Bob. Returns the card of the first turn.
async fn against_an_ogre(table: &Table) -> Message {
    table.import(ALICE, "name = Riswynn\nhp = 27\nac = 14\ninitiative = 1d1+19\nrapier = attack +30 9d1").await;
    table.run(ALICE, "initiative join").await;
    let ogre = table.slash(GM, "initiative join", json!({"dice": "10", "name": "Ogre", "hp": 987, "ac": 11})).await;
    table.posted_after(&ogre).await;
    table.slash(BOB, "initiative join", json!({"dice": "1"})).await;
    table.run(GM, "initiative next").await
}

/// Attacks until the d20 is neither a 1 nor a 20.
async fn plain_hit(attack: impl AsyncFn() -> Message) -> Message {
    for _ in 0..30 {
        let card = attack().await;
        if card.text().contains("9 damage") {
            return card;
        }
    }
    panic!("no attack dealt its 9 damage")
}

#[tokio::test]
async fn initiative_keeps_rounds_ties_and_turns() {
    let table = Table::with_campaign().await;
    let join = async |who, options| table.slash(who, "initiative join", options).await;
    join(GM, json!({"dice": "2#5d1", "name": "Goblin"})).await;
    join(ALICE, json!({"dice": "1d1+4"})).await;
    join(GM, json!({"dice": "1d1 # Ooze; 1d1+9 # Wolf"})).await;
    refused(&join(ALICE, json!({"dice": "1d20"})).await, "already");
    table.restart().await;
    let order = table.run(BOB, "initiative show").await;
    shows(&order, &["▫️ 10 · Wolf\n▫️ 5 · Alice\n▫️ 5 · Goblin 1\n▫️ 5 · Goblin 2\n▫️ 1 · Ooze", "higher bonus"]);
    assert_eq!(table.bodies(GM).await.len(), 3);

    let presses = join_all([GM, GM].map(|who| table.click(who, &order, "Start"))).await;
    let [first] = &presses.into_iter().filter(|reply| !reply.ephemeral).collect::<Vec<_>>()[..] else {
        panic!("two turns")
    };
    shows(first, &["round 1", "**10 · Wolf**"]);
    assert_eq!(first.pinged(), [0; 0]);
    let alices_turn = table.run(GM, "initiative next").await;
    assert_eq!(alices_turn.pinged(), [ALICE.id]);
    refused(&table.click(BOB, &alices_turn, "Next turn").await, "whose turn it is");
    let passed = table.click(ALICE, &alices_turn, "Next turn").await;
    shows(&passed, &["**5 · Goblin 1**"]);
    refused(&table.click(BOB, &passed, "Back").await, "whose turn it is");
    shows(&table.click(ALICE, &passed, "Back").await, &["**5 · Alice**"]);
    table.run(ALICE, "initiative next").await;
    shows(&table.slash(GM, "initiative remove", json!({"name": "goblin 1"})).await, &["**5 · Goblin 2**"]);
    table.run(GM, "initiative next").await;
    shows(&table.run(GM, "initiative next").await, &["round 2", "**10 · Wolf**"]);
    shows(&table.run(GM, "initiative back").await, &["round 1", "**1 · Ooze**"]);
    table.run(GM, "initiative clear").await;
    shows(&table.run(GM, "initiative show").await, &["empty"]);
}

#[tokio::test]
async fn everyone_joins_on_one_card_which_gives_way_to_the_next() {
    let table = Table::with_campaign().await;
    table.import(ALICE, "name = Riswynn\ninitiative = +4\nhp = 27\n").await;
    let card = table.run(GM, "initiative start").await;
    // The card is noted as the newest only after it has been sent.
    until_none(&table, "SELECT count(*) FROM combats WHERE message_id IS NULL").await;
    assert_eq!(table.click(ALICE, &card, "Join").await.id, card.id);
    table.submit(&table.click_for_form(BOB, &card, "Join").await, &["3"]).await;
    let monsters = table.click_for_form(GM, &card, "Join").await;
    refused(&table.submit(&monsters, &["+1", "Goblin", "lots"]).await, "`lots` is not a whole number");
    let all = table.submit(&monsters, &["+1", "Goblin", "7", "15", "2"]).await;
    assert_eq!(all.id, card.id);
    shows(
        &all,
        &["Riswynn · 27/27\u{a0}HP", "`1d20 + 4`", "Bob", "`1d20 + 3`", "Goblin 2 · unhurt · AC\u{a0}15", "seal", "#3"],
    );
    refused(&table.slash(CAROL, "initiative join", json!({})).await, "Give a bonus");
    shows(&table.slash(CAROL, "initiative join", json!({"dice": "-1"})).await, &["`1d20 - 1`"]);

    table.until(|| table.current(&card).buttons().is_empty()).await;
    shows(&table.current(&card), &["`1d20 + 4`", "seal"]);
    lacks(&table.current(&card), &["unhurt"]);
}

#[tokio::test]
async fn the_largest_fight_fits_its_card() {
    let table = Table::with_campaign().await;
    let name = "*".repeat(39) + "a";
    let options = json!({"dice": "49#1d20", "name": name, "hp": 1_000_000, "ac": 1_000});
    shows(&table.posted_after(&table.slash(GM, "initiative join", options).await).await, &["/history"]);
    table.slash(ALICE, "initiative join", json!({"dice": "99"})).await;
    refused(&table.slash(BOB, "initiative join", json!({"dice": "1"})).await, "at most 50");
    let turn = table.run(GM, "initiative next").await;
    shows(&table.pick(ALICE, &turn, &format!("{name} 49")).await, &["no attack to tap"]);
    shows(&table.click(GM, &turn, "HP").await, &["1,000,000"]);
}

#[tokio::test]
async fn an_attack_takes_its_foes_armour_class_and_its_damage_is_applied_once() {
    let table = Table::with_campaign().await;
    let turn = against_an_ogre(&table).await;
    table.restart().await;
    let attacks = table.click(ALICE, &turn, "⚔️ Ogre").await;
    let card = plain_hit(async || table.posted_after(&table.click(ALICE, &attacks, "rapier").await).await).await;
    shows(&card, &["Ogre", "ac 11"]);
    lacks(&table.slash(ALICE, "history", json!({"search": "rapier"})).await, &["Ogre"]);
    refused(&table.click(BOB, &card, "Apply 9 damage").await, "whoever runs **Ogre**");
    let presses = join_all([ALICE, GM].map(|who| table.click(who, &card, "Apply 9 damage"))).await;
    assert_eq!(presses.iter().filter(|reply| reply.text().contains("**Ogre** takes 9 · hurt")).count(), 1);
    shows(&table.click(GM, &turn, "HP").await, &["978/987"]);

    // A follow-up's damage takes the place of its parent's.
    let typed = plain_hit(async || table.roll(ALICE, "rapier vs ogre").await).await;
    table.click(ALICE, &typed, "Apply 9 damage").await;
    let request = typed.request;
    let followed = table.click_id(ALICE, &typed, &format!("1:en:then:{request}:damage +2")).await;
    let changed = table.posted_after(&followed).await;
    shows(&changed, &["Riswynn"]);
    shows(&table.click(ALICE, &changed, "Apply 11 damage").await, &["takes 11 instead"]);
    shows(&table.click(GM, &turn, "HP").await, &["967/987"]);

    let last = table.slash(GM, "initiative hp", json!({"name": "Ogre", "change": "=0"})).await;
    let won = table.posted_after(&last).await;
    shows(&table.click(GM, &won, "End the fight").await, &["over"]);
    table.slash(GM, "initiative join", json!({"dice": "10", "name": "Ogre", "hp": 5})).await;
    refused(&table.click(GM, &card, "Apply 9 damage").await, "Nobody");
}

#[tokio::test]
async fn a_combatant_with_no_character_does_not_borrow_the_one_in_use() {
    let table = Table::with_campaign().await;
    table.import(GM, "name = Ogre\ngreatclub = attack +6 2d8+4").await;
    table.slash(GM, "initiative join", json!({"dice": "20", "name": "Goblin"})).await;
    table.slash(BOB, "initiative join", json!({"dice": "10", "ac": 12})).await;
    let turn = table.run(GM, "initiative next").await;
    for label in ["⚔️ Bob", "Sheet"] {
        let panel = table.click(GM, &turn, label).await;
        shows(&panel, &["Goblin", "has no sheet"]);
        lacks(&panel, &["Ogre", "greatclub"]);
    }
    table.slash(GM, "macro save", json!({"name": "scimitar", "dice": "attack +4 1d6+2"})).await;
    let attacks = table.click(GM, &turn, "⚔️ Bob").await;
    let attacks = table.click(GM, &attacks, "Advantage").await;
    let card = table.posted_after(&table.click(GM, &attacks, "scimitar").await).await;
    shows(&card, &["Goblin"]);
    lacks(&card, &["Ogre"]);
    let again = format!("again:{}", card.request);
    let again = card.buttons().into_iter().find(|button| button.custom_id.ends_with(&again)).unwrap();
    shows(&table.click_id(GM, &card, &again.custom_id).await, &["Goblin"]);
    lacks(&table.click_id(BOB, &card, &again.custom_id).await, &["Goblin"]);
    let stolen = table.click_id(BOB, &turn, &attacks.button("scimitar").custom_id).await;
    assert!(stolen.ephemeral);
    lacks(&stolen, &["Goblin"]);

    // A player's one combatant takes the character that they bring later.
    table.import(BOB, "name = Brann\naxe = attack +3 1d12").await;
    let turn = table.run(GM, "initiative next").await;
    shows(&table.click(BOB, &turn, "Sheet").await, &["Brann", "axe"]);
}

#[tokio::test]
async fn a_follow_up_gives_back_no_more_than_its_parent_took() {
    let table = Table::with_campaign().await;
    table.slash(GM, "initiative join", json!({"dice": "1", "name": "Rat", "hp": 5})).await;
    let card = table.roll(ALICE, "attack +0 damage 40 vs Rat").await;
    shows(&table.click(ALICE, &card, "Apply 40 damage").await, &["down"]);
    let followed = table.click_id(ALICE, &card, &format!("1:en:then:{}:damage -8", card.request)).await;
    shows(&table.click(ALICE, &table.posted_after(&followed).await, "Apply 32 damage").await, &["32 instead · down"]);
}

#[tokio::test]
async fn a_named_number_is_a_bonus_and_hit_points_that_are_no_number_are_refused() {
    let table = Table::with_campaign().await;
    table.import(ALICE, "dex = 3\nhp = 20/30\n").await;
    refused(&table.slash(ALICE, "initiative join", json!({"dice": "dex"})).await, "`hp = 20/30`");
    shows(&table.slash(ALICE, "initiative join", json!({"dice": "dex", "hp": 20})).await, &["`1d20 + 3`"]);
}

#[tokio::test]
async fn players_never_see_a_monsters_hit_points() {
    let table = Table::with_campaign().await;
    let turn = against_an_ogre(&table).await;
    let hurt = table.slash(GM, "initiative hp", json!({"name": "Ogre", "change": "=456"})).await;
    assert!(hurt.ephemeral);
    shows(&hurt, &["456/987\u{a0}HP"]);
    let public = table.posted_after(&hurt).await;
    shows(&public, &["bloodied", "AC\u{a0}11", "27/27\u{a0}HP"]);
    let form = table.pick_for_form(ALICE, &table.click(ALICE, &turn, "HP").await, "Ogre").await;
    let seen = [
        public,
        table.click(ALICE, &turn, "HP").await,
        table.click(ALICE, &turn, "⚔️ Ogre").await,
        table.submit(&form, &["-1"]).await,
        table.run(ALICE, "privacy export").await,
    ];
    seen.iter().for_each(|message| lacks(message, &["456/", "/987", ":456", ":987"]));
    refused(&seen[3], "whoever runs");
}

#[tokio::test]
async fn hit_points_change_by_a_number_or_a_logged_roll_and_stay_within_bounds() {
    let table = Table::with_campaign().await;
    against_an_ogre(&table).await;
    let change =
        async |who, name, change| table.slash(who, "initiative hp", json!({"name": name, "change": change})).await;
    shows(&change(ALICE, "riswynn", "−20").await, &["7/27"]);
    shows(&change(BOB, "Riswynn", "+2d1+2").await, &["heals 4 · 11/27", "`2d1 + 2`", "#4"]);
    shows(&change(GM, "Riswynn", "-1d1+2").await, &["takes 3 · 8/27"]);
    shows(&change(GM, "Riswynn", "+100").await, &["27/27"]);
    shows(&change(GM, "Riswynn", "-100").await, &["0/27"]);
    refused(&change(GM, "Riswynn", "7").await, "Start with a sign");
    refused(&change(GM, "Bob", "-7").await, "no hit points yet");
    refused(&change(CAROL, "Riswynn", "-7").await, "GM");
}

#[tokio::test]
async fn a_condition_runs_out_with_its_bearers_turns_and_a_step_back_restores_it() {
    let table = Table::with_campaign().await;
    against_an_ogre(&table).await;
    let give = async |options| table.slash(ALICE, "initiative condition", options).await;
    give(json!({"name": "Ogre", "text": "@everyone prone"})).await;
    shows(
        &give(json!({"name": "Ogre", "text": "stunned", "rounds": 1})).await,
        &["\\@everyone prone · stunned (1 turn)"],
    );
    shows(&table.run(GM, "initiative next").await, &["**10 · Ogre**", "stunned (1 turn)"]);
    let after = table.run(GM, "initiative next").await;
    shows(&after, &["stunned has ended", "prone"]);
    lacks(&after, &["(1 turn)"]);
    shows(&table.run(GM, "initiative back").await, &["stunned (1 turn)"]);
    shows(&give(json!({"name": "Ogre", "text": "@everyone Prone", "rounds": 0})).await, &["prone has ended"]);
}
