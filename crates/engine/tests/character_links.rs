//! Links do not rot: `character_links.txt` holds links, each with what it showed when edition 1 was made.

use lootwright_engine::fragment::Fragment;
use lootwright_engine::gamebook::Shared;
use lootwright_engine::whitehack::Character;

#[test]
fn an_old_link_shows_what_it_always_did() {
    let catalog = include_str!("character_links.txt").replace("\r\n", "\n");
    let entries: Vec<_> = catalog.split('#').filter_map(|entry| entry.split_once('\n')).collect();
    assert_eq!(entries.len(), 7);
    for (link, expected) in entries {
        let link: Fragment = link.parse().unwrap();
        let shown = match Shared::from_link(&link) {
            Ok(Shared::Rolls(request)) => request.roll().unwrap().to_string(),
            _ => Character::from_link(&link).unwrap().sheet().to_string(),
        };
        assert_eq!(shown.trim_end(), expected.trim_end(), "{link}");
    }
}
