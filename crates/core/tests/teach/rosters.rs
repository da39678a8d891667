use fourfold_core::teach::{Edit, PastedRoster};

use crate::school::Teacher;

fn read(text: &str, has_no_groups: bool) -> String {
    let pupil = |(name, group): (String, Option<String>)| name + "/" + &group.unwrap_or_default();
    match (PastedRoster { text: text.into(), has_no_groups }).read() {
        Ok(read) => Vec::from_iter(read.pupils.into_iter().map(pupil)).join(" "),
        Err(refusal) => refusal.to_string(),
    }
}

#[test]
fn a_roster_is_read_however_it_was_pasted() {
    for text in [
        "Ann Lee\tRed\nZoë Ng\tBlue",
        "Ann Lee, Red\n\nZoë Ng, Blue\n",
        "\u{feff}Name;Group\r\nAnn Lee;Red\r\n;\r\nZoë Ng;Blue\r\n",
        "\u{feff}\"Name\",\"Team\"\r\"Ann Lee\",\"Red\"\r\"Zoë\nNg\",\"Blue\"",
        "Class 7B, autumn\n\nNo.\tPupil name\tBorn\tSet\n1\tAnn Lee\t2015\tRed\n2\tZoë Ng\t2016\tBlue",
        "7B; autumn\nName,Group\n\"Ann\tLee\",Red\nZoë Ng,Blue",
        "Pupils\nName,Group\nAnn Lee,Red\nName,Group\nZoë Ng,Blue",
        "Surname\tFirst name\tGroup\nLee\tAnn\tRed\nNg\tZoë\tBlue",
        "Nom;Prénom;Groupe\nLee;Ann;Red\nNg;Zoë;Blue",
        "NOMBRE,Apellidos,Grupo\nAnn,Lee,Red\nZoë,Ng,Blue",
        "Alumno/a;Grupo\nAnn Lee;Red\nZoë Ng;Blue",
        "Ann Lee，Red\nZoë Ng，Blue",
        "学号\t姓名\t小组\n1\tAnn Lee\tRed\n2\tZoë Ng\tBlue",
        "\tAnn\tLee\tRed\t\n\t Zoë\u{a0}\tNg\tBlue\t",
    ] {
        assert_eq!(read(text, false), "Ann Lee/Red Zoë Ng/Blue", "{text:?}");
    }
    assert_eq!(read("Lee, Ann\nNg, Zoë", true), "Lee Ann/ Ng Zoë/");
    assert_eq!(read("Name\n\"Lee, Ann\"\n0123\n=1+1", false), "Lee, Ann/ 0123/ =1+1/");
    assert_eq!(read("Ann\tRed\nBob\tred\nCy", false), "Ann/Red Bob/Red Cy/");
    assert_eq!(read("Ann\tSecond\nBob\tFirst", false), "Ann/Second Bob/First");
}

#[test]
fn a_roster_that_cannot_serve_is_refused_with_its_cause() {
    let many = |count: usize, row: fn(usize) -> String| String::from_iter((0..count).map(row));
    for (text, cause) in [
        ("Ann\nBob\n ANN ".to_owned(), "two pupils would be called"),
        ("Name,Group\r\n\r\nAnn,Red\r\n\r\n,Blue".to_owned(), "row 5"),
        ("x".repeat(61), "row 1"),
        (many(101, |at| format!("P{at}\n")), "at most 100 pupils"),
        (many(13, |at| format!("P{at},G{at}\n")), "at most 12 groups"),
        ("Ann\n".repeat(1 << 20), "at most 100 pupils"),
    ] {
        assert!(read(&text, false).contains(cause), "{cause}: {}", read(&text, false));
    }
}

#[test]
fn a_second_paste_adds_pupils_and_moves_groups_and_keeps_pins() {
    let mut teacher = Teacher::of("Ann\tRed\nBob\tRed");
    let before = teacher.class.roster();
    teacher.enrol("Ann\nBob\tBlue\nCy");
    let after = teacher.class.roster();
    assert_eq!((after.len(), &after[0], &after[1].pin), (3, &before[0], &before[1].pin));
    assert_eq!(after[1].group.as_deref(), Some("Blue"));
    let clash = Edit::ChangePupil(teacher.id_of("Cy"), "ann".into(), String::new());
    assert!(teacher.attempt(clash).unwrap_err().contains("two pupils"));
}
