use fourfold_core::play::{Form, GAMES, Link, Setup};

#[test]
fn an_address_has_one_spelling() {
    for (typed, spelt) in [
        ("24?ops=%2B-&max=10&target=10", "24?max=10&ops=%2B-&target=10"),
        ("24?ops=-+&target=5-12&cards=4", "24?ops=%2B-&target=5..12"),
        ("24?numbers=3+3+8+8", "24?numbers=3,3,8,8"),
        ("bulls?leading_zero=true&adversary=0", "bulls?leading-zero"),
        ("https://example.org/?ref=school#/24?seed=7/", "24?seed=7"),
        ("(#/24?ops=*/).", "24?ops=*%2F"),
        ("24?level=hard)/", "24?level=hard"),
        ("hilo/", "hilo"),
    ] {
        assert_eq!(typed.parse::<Link>().unwrap().to_string(), spelt);
    }
}

#[test]
fn a_setting_that_is_unknown_or_impossible_is_named() {
    for (address, setting, cause) in [
        ("24?colour=red", None, "no setting \"colour\""),
        ("24?cards=9", Some("cards"), "1 to 8"),
        ("24?max=3&max=4", Some("max"), "twice"),
        ("24?target=12-5", Some("target"), "upwards"),
        ("24?numbers=1,2&level=easy", Some("level"), "your own"),
        ("24?daily&ops=%2B", Some("ops"), "same for everyone"),
        ("countdown?numbers=1,2", Some("target"), "needs a target"),
        ("bulls?length=5&symbols=4", Some("length"), "only 4 symbols"),
        ("bulls?secret=0123", Some("secret"), "leading zero"),
        ("mastermind?length=10&adversary", Some("adversary"), "limit"),
        ("bulls?secret=1234&adversary", Some("adversary"), "your own"),
        ("hilo?secret=101", Some("secret"), "1 to 100"),
    ] {
        let refusal = address.parse::<Setup>().unwrap_err();
        assert_eq!(refusal.setting(), setting, "{address}");
        assert!(refusal.to_string().contains(cause), "{address}: {refusal}");
    }
}

#[test]
fn usual_values_change_nothing() {
    for kind in GAMES {
        let usual = kind.settings().into_iter().filter_map(|it| Some((it.name, it.usual?)));
        assert_eq!(Setup::new(kind.name, usual).unwrap().to_string(), kind.name);
    }
}

/// A dealer that forgot to read one of its numbers would play on with the usual value.
#[test]
fn every_number_of_every_game_is_checked() {
    for kind in GAMES {
        let numbers = kind.settings().into_iter();
        for setting in numbers.filter(|it| matches!(it.form, Form::Number | Form::Range)) {
            for text in ["", "-1000000", "x", "2.5", "99999999999999999999"] {
                let refusal = Setup::new(kind.name, [(setting.name, text)]).unwrap_err();
                let cause = refusal.to_string();
                assert_eq!(refusal.setting(), Some(setting.name), "{}: {cause}", kind.name);
                let limits = [u32::MAX.to_string(), u64::MAX.to_string()];
                assert!(!limits.iter().any(|limit| cause.contains(limit)), "{cause}");
            }
        }
    }
}
