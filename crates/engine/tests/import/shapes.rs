//! Tables whose shape, header or numbers have more than one reading.

use super::{assert_gives, assert_reads, assert_warns, table, tables};

const INNS: &str = "|d2|Sign|Host|\n|-|-|-|\n|1|Boar|Monk|\n|2|Lamp|Widow|";

#[test]
fn columns_that_are_each_rolled_for_are_a_table_each() {
    let apart = ["Sign: Boar=1 | Lamp=1", "Host: Monk=1 | Widow=1"];
    for text in [INNS, &INNS.replace("d2", "2d2"), "d2\tSign\tHost\n1\tBoar\tMonk\n2\tLamp\tWidow"] {
        assert_gives(text, &apart, "If one roll reads across");
    }
    assert_gives("|Sign|Host|\n|-|-|\n|Boar|Monk|\n|Lamp|Widow|", &apart, "Made a table of each");
    let items = INNS.replace("Sign", "Item");
    assert_gives(&items, &["Item: Boar, Monk=1 | Lamp, Widow=1"], "If each is rolled for by itself");
    assert_eq!(tables(&format!("Roll once per column.\n\n{items}")).len(), 2);
    assert_reads("Boar, Monk=1 | Lamp, Widow=1", &[&INNS.replace("Host", "Description")]);
    let uneven = "# Inn\n|d4|Sign|Host|\n|-|-|-|\n|1-2|Boar|Monk|\n|3|Lamp|Widow|\n|4|Key||";
    assert_gives(uneven, &["Inn: Sign: Boar=2 | Lamp=1 | Key=1", "Inn: Host: Monk=2 | Widow=1"], "Made a table");
}

#[test]
fn dice_are_found_in_any_spelling_of_a_header_and_only_there() {
    for header in ["2W6", "2t6", "dice:2d6", "Roll(2d6)", "`dice: 2d6`"] {
        assert_reads("Calm=15 | Storm=21", &[&format!("|{header}|Sea|\n|-|-|\n|2-6|Calm|\n|7-12|Storm|")]);
    }
    for header in ["2d6+WIS", "2d6 + Luck modifier", "2d6 - STR"] {
        assert_warns(&format!("|{header}|Sea|\n|-|-|\n|6-|Calm|\n|7+|Storm|"), "Calm=15 | Storm=21", "with +0 for");
    }
    assert_reads("Itch=7 | Limp=1", &["d8,Ailment (for 2d4 hours)\n1-7,Itch\n8,Limp"]);
    for title in ["2d6 - Low tide", "Roll 2d6!", "2d6 Exploding kegs"] {
        assert_reads("Calm=15 | Storm=21", &[&format!("{title}\n2-6 Calm\n7-12 Storm")]);
    }
}

#[test]
fn a_title_may_start_with_its_die() {
    assert_gives(
        "d3 Smells\nTar\nSalt\nFish\nd2 Sounds:\nBell\nGull",
        &["Smells: Tar=1 | Salt=1 | Fish=1", "Sounds: Bell=1 | Gull=1"],
        "",
    );
    assert_gives(
        "1d3 things afloat\nAn oar\nA hat\nA keg",
        &["things afloat: An oar=1 | A hat=1 | A keg=1"],
        "If it is a row",
    );
    assert_gives("d6 Smells\nTar\nSalt", &["Smells: Tar=1 | Salt=1"], "not one for each roll of 1d6");
    assert_warns("Tides (2d2)\nLow\nSlack\nHigh", "Low=1 | Slack=2 | High=1", "may instead be equally likely");
    assert_warns("40 knots\n1 Reef\n2 Hitch\n3 Bend", "40 knots=1 | 1 Reef=1 | 2 Hitch=1 | 3 Bend=1", "kept as text");
    assert_reads("1d2 rats=1 | 1d4 bats=1 | An owl=1", &["1d2 rats\n1d4 bats\nAn owl"]);
}

#[test]
fn two_dice_may_be_read_one_after_the_other() {
    assert_reads(
        "Oar=6 | Net=2 | Keg=8",
        &[
            "|d4;d4|Find|\n|-|-|\n|1-2;1-3|Oar|\n|1-2;4|Net|\n|3-4;1-4|Keg|",
            "|d4|d4|Find|\n|-|-|-|\n|1-2|1-3|Oar|\n||4|Net|\n|3-4|1-4|Keg|",
        ],
    );
    assert_warns(
        "|d4, d4|Find|\n|-|-|\n|1,1-4|Oar|\n|2,1|Net|",
        "Oar=4 | Net=1",
        "cover 5 rolls, but the dice have 16",
    );
    assert_warns("||1|2-3|\n|-|-|-|\n|1|Oar|Net|\n|2|Keg|Map|", "Oar=1 | Net=2 | Keg=1 | Map=2", "second die");
}

#[test]
fn a_second_half_needs_no_header() {
    let texts = ["|d4|Tool|||\n|-|-|-|-|\n|1|Awl|3|Saw|\n|2|Adze|4|File|", "d4,Tool,,\n1,Awl,3,Saw\n2,Adze,4,File"];
    assert_reads("Awl=1 | Adze=1 | Saw=1 | File=1", &texts);
}

#[test]
fn a_sideways_table_is_turned() {
    assert_reads(
        "Ale=3 | Mead=2 | Wine=1",
        &[
            "|d6|1-3|4-5|6|\n|-|-|-|-|\n|Drink|Ale|Mead|Wine|",
            "1-3\t4-5\t6\nAle\tMead\tWine",
            "|Ale|Mead|Wine|\n|-|-|-|\n|1-3|4-5|6|",
            "Item,Ale,Mead,Wine\nWeight,3,2,1",
        ],
    );
    assert_reads("Ale=1 | Mead=1 | Wine=1 | Rum=1", &["|1|2|\n|-|-|\n|Ale|Mead|\n|3|4|\n|Wine|Rum|"]);
}

#[test]
fn a_header_inside_a_table_starts_another_unless_it_only_repeats() {
    let both = ["Day: Lark=3 | Hare=1", "Night: Owl=1 | Moth=7"];
    assert_gives("|d4|Day|\n|-|-|\n|1-3|Lark|\n|4|Hare|\n|*d8*|*Night*|\n|1|Owl|\n|2-8|Moth|", &both, "");
    assert_gives("|Roll|Beast|\n|-|-|\n|Day||\n|1-3|Lark|\n|4|Hare|\n|Night||\n|1|Owl|\n|2-8|Moth|", &both, "");
    assert_reads("Lark=3 | Hare=1", &["|d4|Day|\n|-|-|\n|1-3|Lark|\n|d4|Day|\n|4|Hare|"]);
    assert_reads("Lark=3 | Hare=1", &["|---+---\n|d4|Day\n|-|-\n|1-3|Lark\n|---\n|4|Hare\n|===\n{: .wide}"]);
}

#[test]
fn a_column_may_group_rows_into_tables() {
    for text in [
        "table,text,weight\nFen,Eel,3\nFEN.,Frog,1\nHill,Goat,1\nHill,Roc,3",
        "monster,item,weight\nFen,Eel,3\n,Frog,1\nHill,Goat,1\n,Roc,3",
        "Where,d4,Beast\nFen,1-3,Eel\nFen,4,Frog\nHill,1,Goat\nHill,2-4,Roc",
    ] {
        assert_gives(text, &["Fen: Eel=3 | Frog=1", "Hill: Goat=1 | Roc=3"], "For one table of all rows");
    }
    let kinds = "item,family,weight\nEel,Wet,3\nFrog,Wet,1\nGoat,Dry,2";
    assert_warns(kinds, "Eel=3 | Frog=1 | Goat=2", "give it the role \"group\"");
}

#[test]
fn rolls_may_be_signed_and_a_dash_is_nothing() {
    let signed = [
        "2dF\n-2 to -1 Worse\n0 Same\n+1 to +2 Better",
        "|2dF|Luck|\n|-|-|\n|−2–−1|Worse|\n|0|Same|\n|+1 or more|Better|",
    ];
    assert_reads("Worse=3 | Same=3 | Better=3", &signed);
    assert_reads("—=12 | Jade=87 | —=1", &["01–12 —\n13–99 Jade\n00 —", "d100\tGem\n01–12\t—\n13–99\tJade\n00\t—"]);
}

#[test]
fn a_wrapped_line_may_start_with_a_number_that_a_row_has() {
    let expected = "A pole of 2 yards=1 | A rope of 3 strands=1";
    assert_warns("d2\n1 A pole of\n2 yards\n2 A rope of\n3 strands", expected, "line 3");
    assert_warns("1 A map.\n2 A note to\n3 Kings.\n3 A pin.", "A map.=1 | A note to 3 Kings.=1 | A pin.=1", "line 3");
}

#[test]
fn fractions_are_odds_and_may_have_a_quantity() {
    assert_reads(
        "Scale=87.5 | Claw=9.375 | Egg=3.125",
        &[
            "Scale 7/8\nClaw 3/32\nEgg 1/32",
            "Scale: 7 in 8\nClaw (3 in 32)\nEgg - 1 out of 32",
            "Scale,7/8\nClaw,9.375%\nEgg,1/32",
            "Drop,Rarity\nScale,Common (7/8)\nClaw,~3/32\nEgg,\"100/3,200\"",
        ],
    );
    assert_warns("1 in 2 Scale\n2 in 4 Claw", "Scale=50 | Claw=50", "as its weight");
    assert_warns("Item,Qty,Rate\nScale,#REF!,1/2\nClaw,2,1/2", "Scale=50 | Claw=50", "quantity on line 2");
    assert_reads("Scale=0.5 | Claw=2", &["Scale ^1/2\nClaw ^2"]);
    for text in
        ["Item,Qty,Rate\nScale,1.0,1/2\nDart,3-8,1/4\nNail,x20,1/4", "Scale\t1\t1/2\nDart\t3-8\t1/4\nNail\t20\t1/4"]
    {
        let drops = table(text);
        assert_eq!((&*drops.rows[1].text, &*drops.quantities[1]), ("Dart", "3-8"));
        let texts: Vec<String> = drops.rows_with_quantities().into_iter().map(|row| row.text).collect();
        assert_eq!(texts, ["Scale", "1d6+2 × Dart", "20 × Nail"]);
    }
}

#[test]
fn chances_that_make_no_whole_keep_their_value_and_name_the_other_reading() {
    for text in ["Imp: 1 in 200\nRat: 1 in 4", "Imp,0.5%\nRat,25%"] {
        assert_warns(text, "Imp=0.5 | Rat=25 | Nothing=74.5", "independent drops");
    }
    assert_warns("name,probability\nImp,0.3\nRat,0.4", "Imp=0.3 | Rat=0.4 | Nothing=0.3", "independent drops");
    assert_reads("Imp=0.3 | Rat=0.4", &["name,weight\nImp,0.3\nRat,0.4"]);
    for text in ["Bones: Always\nTusk: 1/8", "name,chance\nBones,1\nTusk,0.125", "Bones,100%\nTusk,12.5%"] {
        let drops = table(text);
        assert_eq!((drops.is_independent, drops.chances()), (true, vec![1.0, 0.125]), "{text}");
        assert!(drops.warnings[0].contains("shares of one roll"));
    }
}

#[test]
fn prices_and_pounds_are_not_odds() {
    for text in [
        "Name,Price\nMule,8\nCart,150",
        "Name,Cost (gp)\nMule,8\nCart,150",
        "Item,Weight\nMule,400 lb.\nCart,200 lb.",
        "Item,Weight (kg)\nMule,180\nCart,90",
        "Item,Weight\nMule,400\nCart,1/2",
        "Name,CR\nMule,1/8\nCart,1/4",
        "# Stable prices\n|||\n|-|-|\n|Mule|8|\n|Cart|150|",
    ] {
        assert_warns(text, "Mule=1 | Cart=1", "Every row has the same chance");
    }
    assert_warns("Name,Price\nMule,8\nTotal,8", "Mule=1 | Total=1", "adds up the others");
    assert_warns("Prices:\nMule: 8\nCart: 150", "Mule 8=1 | Cart 150=1", "prices as text");
    for text in ["Mule,8\nCart,150\nShip,9000", "Mule: 8\nCart: 150\nShip: 9000"] {
        assert_warns(text, "Mule=8 | Cart=150 | Ship=9000", "comes up more often");
    }
}

#[test]
fn one_unreadable_table_is_named_and_the_rest_are_read() {
    for text in [
        "# Bad\nMoth ^-1\n# Good\nOwl",
        "# Bad\n|d6|X|\n|-|-|\n|six|Moth|\n|1-5|Bat|\n\n# Good\n|d1|X|\n|-|-|\n|1|Owl|",
        "Bad\n1 Moth\n   1 Gray\n   2 White\n2 Bat\n3 Rat\n\nGood\n1 Owl",
        "Bad,\nname,weight\nMoth,1,5\nGood,\nname,weight\nOwl,1",
        "group,name,weight\nBad,Moth,5\nBad,Bat,x\nGood,Owl,1",
        r#"[{"name":"Bad","formula":"1d@x","results":[{"text":"Moth","range":[1,1]}]},{"name":"Good","results":["Owl"]}]"#,
    ] {
        assert_gives(text, &["Good: Owl=1"], "Left out the table \"Bad\", which cannot be read");
    }
}
