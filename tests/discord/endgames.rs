use std::fs;

use crate::club::Club;

const ON: [(&str, &str); 1] = [("DAMHAJI_ENDGAMES", "true")];

#[tokio::test]
async fn the_tables_are_built_at_the_first_start_and_again_once_they_are_damaged() {
    let mut club = Club::closed().await;
    let cache = club.folder.path().join("data/endgames/8x8-4.gz");
    let mut built = Vec::new();
    for is_damaged in [false, true] {
        club.start(&ON).await;
        club.until("the tables", |_| club.log().contains("built the endgame tables").then_some(()))
            .await;
        assert_eq!(club.log().contains("is damaged"), is_damaged);
        club.kill().await;

        let mut bytes = fs::read(&cache).unwrap();
        built.push(bytes.clone());
        let middle = bytes.len() / 2;
        bytes[middle] ^= 1;
        fs::write(&cache, bytes).unwrap();
    }
    assert!(built[0] == built[1]);
}
