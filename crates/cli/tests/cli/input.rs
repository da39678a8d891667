//! `--input`: what spreadsheets and programs save gives the same result as a clean file.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::harness::{run, run_in};

fn solve(input: impl Into<Vec<u8>>) -> (i32, Vec<Value>) {
    let solved = run("24 solve --input -", input);
    (solved.status, solved.rows())
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_layout_gives_the_same_rows() {
    let clean = solve("3 3 8 8\n1 5 5 13\n");
    assert_eq!((clean.0, clean.1.len()), (0, 2));
    for file in [
        "3,3,8,8\r\n\r\n1,5,5,K",
        "3;3;8;8\r1;5;5;13\r",
        "3\t3\t8\t8\t\n\t\t\t\t\nA\t5\t5\t13\t\n",
        "[3, 3, 8, 8]\n\"[1, 5, 5, 13]\"\n",
        "\u{feff}NUMBERS\n3,3,8,8\n1 5 5 13\n\x1a",
        "sep=;\nWeek 3;;\nPuzzles;;\n;;\nTarget;Nums;Notes\n24;3, 3, 8, 8;\"a;\nb\"\n24,0;1 5 5 13;\n",
        "Card 4,Card 3,Card 2,Card 1\n8.0,8,3,3E+00\n13,5,5,1\n",
        "2027\nNumber,Card A,Card B,Card C,Card D,Target number\n1,3,3,8,8,24\n2,1,5,5,13,24\n",
        ",2nd,1st,3rd,4th,\n0,3,3,8,8,\n1,5,1,5,13,hard\n",
        "numbers,target\n\"3,3, 8,8\",24\n1 5 5 13,24\n",
        "[\n 3, 3,\n 8, 8\n]\n[1, 5, 5, 13]\n",
        "a,b,c,d,target\n3,3,8,8,\n1,5,5,13,24\n",
        "numbers,,,,target\n3,3,8,8,24\n1,5,5,13,24\n",
        "No.,Puzzle,Cards\n1,one,3 3 8 8\nNo.,Puzzle,Cards\n2,two,1 5 5 13\n",
        "nums,target\n[3, 3, 8, 8],24\n\"1,5,5,13\",24\n",
        "Nr;Zahl 1;Zahl 2;Zahl 3;Zahl 4;Ziel\n1;3;3;8;8;24\n2;1;5;5;13;24\n",
        "序号,数1,数2,数3,数4\n1,3,3,8,8\n2,1,5,5,13\n",
        "编号,第一个数,第二个数,第三个数,第四个数\n1,3,3,8,8\n2,1,5,5,13\n",
        "Lp.\tLiczba A\tLiczba B\tLiczba C\tLiczba D\n1\t3\t3\t8\t8\n2\t1\t5\t5\t13\n",
        ",0,1,2,3\n0,3,3,8,8\n,0,1,2,3\n1,1,5,5,13\n",
        "Unnamed: 0,0,1,2,3,target\n0,3,3,8,8,24\n1,1,5,5,13,24\n",
        ",0\n0,[3 3 8 8]\n1,[ 1  5  5 13]\n",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",3,3,8,8\n\"2\",1,5,5,13\n",
        "row  n1 n2 n3 n4\n1     3  3  8  8\n2     1  5  5 13\n",
        "| # | Numbers |\n|---|:--|\n| 1 | 3 3 8 8 |\n| 2 | 1 5 5 13 |\n",
        "Puzzle,Step 1,Step 2\n3 3 8 8,1,2\n1 5 5 13,3,4\n",
        "name, numbers, target\none, \"3,3,8,8\", 24\ntwo, (1, 5, 5, 13), 24\n",
        "```csv\n3,3,8,8\n1,5,5,13\n```\n",
        "序号，数1，数2，数3，数4\n1，3，3，8，8\n2，1，5，5，13\n",
        "№;1;2;3;4\n1;3;3;8;8\n2;1;5;5;13\n",
        "3 3 8 8 | 24\n1 5 5 13，24\n",
        "{\"numbers\":[3,3,8,8],\"target_met\":1}\n{A, 5, 5, K}\n",
        "3, 3, 8, 8 : 24\n1 5 5 13 = 24\n",
        "(3, 3, 8, 8)\n{1, 5, 5, 13}\n",
        "３，３，８，８\n\u{200e}1、5、5、13\n",
        "[[3, 3, 8, 8], [1, 5, 5, 13]]",
        "[[ 3.  3.  8.  8.]\n [ 1.  5.  5. 13.]]\n",
        "[\"3 3 8 8\",\n \"1 5 5 K\"]",
        "\u{feff}[\r\n {\"nums\": [\r\n 3,\r\n 3, 8, 8]},\r\n {\"a\":1,\"b\":5,\"c\":5,\"d\":13}\r\n]",
        "{\n  \"numbers\": [\n    3, 3, 8, 8\n  ]\n}\n[\n  1,\n  5, 5, 13\n]\n",
        ",3 3 8 8,24\n,1 5 5 13,24\n",
        "{\"nums\":[\"3\",3.0,8,8],\"target\":\"24\"}\n{\"numbers\":\"1 5 5 K\",\"target\":null,\"other\":[{}]}\n",
    ] {
        assert_eq!(solve(file), clean, "{file:?}");
    }
}

#[test]
fn every_encoding_gives_the_same_rows() {
    let text = "id\tnumbers\tanswer\r\nZoë\t4 6\t4×6\r\n";
    let marked = format!("\u{feff}{text}");
    let windows: Vec<u8> = text.chars().map(|c| c as u8).collect();
    for file in [
        text.into(),
        marked.clone().into(),
        windows,
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
    ] {
        assert_eq!(run("24 check --input -", file).rows(), [json!({"id": "Zoë", "correct": true})]);
    }
}

#[test]
fn a_code_page_is_detected_and_named() {
    for (encoding, names) in [
        (encoding_rs::GBK, ["张三", "李四", "王芳"]),
        (encoding_rs::WINDOWS_1251, ["Иван", "Мария", "Пётр"]),
        (encoding_rs::WINDOWS_1252, ["Hélène", "naïve", "Søren"]),
    ] {
        // The first name may come long after the first read.
        let rows = "x,4 6\n".repeat(3000) + &names.map(|name| format!("{name},4 6\n")).concat();
        let home = tempfile::tempdir().unwrap();
        let file = format!("id,numbers\n{rows}");
        std::fs::write(home.path().join("class.csv"), encoding.encode(&file).0).unwrap();
        let solved = run_in(home.path(), &["24", "solve", "--input", "class.csv"], "");
        assert!(solved.rows()[3000..].iter().map(|row| &row["id"]).eq(&names), "{}", solved.err);
        assert!(solved.err.contains(encoding.name()));
    }
}

#[test]
fn column_says_where_each_thing_is() {
    let clean = run("24 check --input -", "id,numbers,target,answer\n7,14 3 9,33,14*3-9\n").out;
    let nested = r#"{"n":"7","truth":{"of":[[14,3,9],33]},"chat":[{"says":"14*3-9"}]}"#;
    let quoted = r#"{"id":"7","truth":"{\"nums\":[14,3,9],\"to\":33}","answer":"14*3-9"}"#;
    for (columns, file) in [
        ("numbers=q target=a answer=Reply", "Week 3\nid;q;a;reply;answer\n7;14 3 9;33;14*3-9;1\n"),
        ("numbers=x numbers=y numbers=z target=t.v", "z,y,x,t.v,id,answer\n9,3,14,33,7,14*3-9\n"),
        ("numbers=truth.of.0 target=truth.of.1 answer=chat.0.says id=n", nested),
        ("target=d", "id,a,b,c,d,answer\n7,14,3,9,33,14*3-9\n"),
        ("target=n4", r#"{"id":"7","n1":14,"n2":3,"n3":9,"n4":33,"answer":"14*3-9"}"#),
        ("target=Out", "id,nums,out,Out,answer\n7,14 3 9,1,33,14*3-9\n"),
        ("target=2", "id,nums,2,answer\n7,14 3 9,33,14*3-9\n"),
        (
            "id=r.0 numbers=r.1 target=r.2 answer=r.3",
            "r\n\"[\"\"7\"\",[14,3,9],33,\"\"14*3-9\"\"]\"\n",
        ),
        ("numbers=truth.nums target=truth.to", quoted),
        ("target=t.v", "id,nums,t,answer\n7,14 3 9,\"{\"\"v\"\":33}\",14*3-9\n"),
    ] {
        let flags = columns.replace(' ', " --column ");
        assert_eq!(run(&format!("24 check --input - --column {flags}"), file).out, clean, "{file}");
    }
    for verb in ["solve --input", "rate --input", "generate --count 1 --exclude"] {
        let command = format!("24 {verb} - --column numbers=input");
        assert_eq!(run(&command, "{\"input\":\"3,3,8,8\"}").status, 0, "{verb}");
        for file in ["{\"numbers\":[4,6]}", "numbers,target\n4 6,24\n", "4 6\n"] {
            let refused = run(&command, file);
            assert!(refused.status == 2 && refused.err.contains("--column"), "{}", refused.err);
        }
    }
    run("24 solve --input - --column size=x", "").refuses("numbers=NAME");
    for (name, file) in [("2", "1,2,3,4\n5,2,3,4\n"), ("out", r#"{"nums":[4,6],"out":null}"#)] {
        let refused = run(&format!("24 solve --input - --column target={name}"), file);
        assert!(refused.status == 2 && refused.err.contains("--column"), "{}", refused.err);
    }
    for verb in ["solve 4 6", "rate 4 6", "check 4*6 --numbers 4,6", "generate --count 1"] {
        run(&format!("24 {verb} --column target=out"), "").refuses("--column");
    }
}

#[test]
fn a_row_is_judged_whatever_its_reply_says_and_whatever_came_before() {
    let reply = r#"{"target": 25, "formula":"4*6"}"#;
    for (flags, answer) in [("", json!(reply)), (" --column answer=answer.0", json!([reply]))] {
        let file = format!("{}\n", json!({"numbers": [4, 6], "answer": answer})).repeat(20);
        let checked = run(&format!("24 check --input - --extract{flags}"), file);
        assert!(checked.status == 0 && checked.rows().iter().all(|row| row["correct"] == true));
    }
    let (_, rows) =
        solve("{\"zahlen\":[4,6],\"soll\":null}\n{\"zahlen\":[4,6],\"soll\":10}\n".repeat(200));
    assert!(rows.chunks(2).all(|pair| pair[0]["target"] == 24 && pair[1]["error"].is_string()));
}

#[test]
fn a_target_that_is_not_read_is_never_taken_for_24() {
    let verl = |target| {
        format!(
            "{{\"nums\":[12,7,5],\"reward_model\":{{\"ground_truth\":{{\"target\":{target}}}}}}}\n"
        )
    };
    for file in [
        verl("24") + &verl("45"),
        verl("null") + &verl("2.6666666666666665"),
        verl("\"24\"") + &verl("\"ten\""),
        verl("24") + &verl("10").replace("\":", "\" : "),
        "nums,truth\n12 7 5,{}\n12 7 5,\"{'target': 45}\"\n".into(),
        "nums,truth.target\n12 7 5,24\n12 7 5,45\n".into(),
    ] {
        let (status, rows) = solve(file);
        assert_eq!((status, &rows[0]["target"]), (2, &24.into()));
        assert!(rows[1]["error"].as_str().unwrap().contains("--column target="), "{}", rows[1]);
    }

    // Two rows share a merged target, and the third has a formula that was never worked out.
    let (_, rows) = solve(include_bytes!("merged-and-formula.xlsx"));
    let targets = Vec::from_iter(rows.iter().map(|row| row["target"].as_u64()));
    assert_eq!(targets, [Some(10), Some(10), None]);
    assert!(rows[2]["error"].as_str().unwrap().contains("formula"));

    // A hand is merged across its target, and a formula is filled down past the last row.
    let (_, rows) = solve(include_bytes!("merged-sideways.xlsx"));
    assert_eq!((rows.len(), &rows[1]["target"]), (2, &10.into()));
    assert!(rows[0]["error"].as_str().unwrap().contains("merged"));
}

#[test]
fn digits_that_run_together_are_noted_once() {
    let solved = run("24 solve --input -", "4 6\n1158\n1346\n");
    assert_eq!((solved.rows().len(), solved.err.lines().count()), (3, 1));
    assert!(solved.err.contains("line 2") && solved.err.contains("1 1 5 8"), "{}", solved.err);
}

#[test]
fn a_row_has_its_own_target_answer_and_id() {
    let rows = run(
        "countdown check --input - --target 10",
        "4 6,4+6\n4 6,24,4*6\n4,6,4+6\n{\"id\":[1.50],\"nums\":[10],\"answer\":10}\n",
    );
    assert_eq!(rows.out, "{\"correct\":true}\n".repeat(3) + "{\"id\":[1.50],\"correct\":true}\n");
}

#[test]
fn a_bad_row_is_reported_in_its_place() {
    let long = format!("4 6\n{}\n4 6\n", "1".repeat(9 << 20));
    for (file, line, cause) in [
        ("4 6\n\n4 x\n4 6\n", 3, "\"x\""),
        ("4 6\n{\"numbers\":[4,6]\n4 6\n", 2, "JSON"),
        ("4 6\n{\"numbers\":[4,6],\n{\"numbers\":[4,6]}\n", 2, "JSON"),
        ("4 6\n{\"numbers\":[4,6.500]}\n4 6\n", 2, "6.500"),
        ("4 6\n{\"numbers\":[4],\"nums\":[6]}\n4 6\n", 2, "duplicate"),
        ("4 6\n\"4 6\n\"4 6\"\n", 2, "never closed"),
        ("4 6\n1,4 6\n4 6\n", 2, "add a header"),
        ("4 6\n2. 4 6\n4 6\n", 2, "may number the line"),
        ("4 6\n2、4 6\n4 6\n", 2, "may number the line"),
        ("4 6\n[[4,6],10]\n4 6\n", 2, "is not a card"),
        ("4 6\n{\"data\":[{\"numbers\":[4,6]}]}\n4 6\n", 2, "a list of rows"),
        ("4 6\n,4,6\n4 6\n", 2, "empty cell"),
        ("4 6\n1,000,24\n4 6\n", 2, "thousands"),
        ("4;6\n1.000;24\n4;6\n", 2, "decimals or thousands"),
        ("numbers,target\n4 6,24\n4,6,24\n4 6,24\n", 3, "line 1 has 2 cells"),
        ("n1,n2,target\n4,6,24\n4,24\n4,6,24\n", 3, "line 1 has 3 cells"),
        ("numbers,target,\n4 6,24,\n4,6,24\n4 6,24,\n", 3, "column 3"),
        ("numbers,target\n4 6,24\n4 6,1.000\n4 6,24\n", 3, "decimals or thousands"),
        ("4 6\n\"4,,6\"\n4 6\n", 2, "empty place"),
        (&long, 2, "longer than"),
    ] {
        let (status, rows) = solve(file);
        assert_eq!((status, rows.len(), &rows[1]["line"]), (2, 3, &line.into()), "{cause}");
        assert!(rows[1]["error"].as_str().unwrap().contains(cause), "{}", rows[1]);
        assert!(rows[0]["solvable"] == true && rows[2] == rows[0]);
    }
}

#[test]
fn a_json_row_is_read_alike_after_any_other() {
    // A row with the keys of the one before takes a quicker path.
    let row =
        r#"{"id": 70, "nums": [4, 6], "ok": true, "target": 24, "by": "me", "answer": "4×6"}"#;
    let places = row.char_indices().skip(1).map(|(at, c)| (&row[..at], &row[at + c.len_utf8()..]));
    let edits = ["", "0", " ", "\"", "\\", ".", "\t", "-"];
    let edited =
        places.flat_map(|(before, after)| edits.map(|edit| format!("{before}{edit}{after}")));
    let edited: Vec<String> = edited.collect();
    let replies = |other: &str| {
        let file: String = edited.iter().map(|row| format!("{other}\n{row}\n")).collect();
        run("24 check --input -", file).rows().into_iter().skip(1).step_by(2).collect::<Vec<_>>()
    };
    let after_the_same = replies(row);
    assert!(after_the_same.iter().filter(|reply| reply["correct"] == true).count() > 20);
    assert_eq!(after_the_same, replies("{}"));
}

#[test]
fn a_title_is_dropped_only_above_a_header() {
    for title in ["Week 3", "Some puzzles"] {
        assert_eq!(solve(format!("{title}\n4 6\n")).1[0]["line"], 1);
    }
}

#[test]
fn a_slip_or_a_stray_key_takes_nothing_from_the_named_columns() {
    let (status, rows) = solve("numbers,try1,try2\n4 x,3,8\n4 6,3,8\n");
    assert_eq!((status, &rows[1]["numbers"]), (2, &json!([4, 6])));
    assert_eq!(solve("{\"numbers\":[4,6],\"_id\":\"x\",\"id\":1}").1[0]["id"], 1);
}

#[test]
fn a_header_that_is_not_sure_refuses_the_file() {
    for (file, cause) in [
        ("left,right,target\n4,6,24\n", "no column of numbers"),
        ("Nr;eins;zwei\n1;4;6\n", "line 1 is not understood"),
        ("Woche 3;;\n;Luvut;\n1;4;6\n", "line 2 is not understood"),
        ("Round,1,2,3,4\n1,3,3,8,8\n", "not understood"),
        ("id numbers\n1 3 3 8 8\n", "not understood"),
        ("   0  1  2  3\n0  3  3  8  8\n", "not understood"),
        ("Zahlen;Ergebnis\n1 2 3 4;10\n", "what \"Ergebnis\" is"),
        ("Ergebnis;Zahl 1;Zahl 2\n10;4;6\n", "what \"Ergebnis\" is"),
        ("Karte 1,Karte 2,Letzte Karte,Ziel\n1,4,6,24\n", "what \"Letzte Karte\" is"),
        ("Nr eins zwei\n1 4 6\n", "not understood"),
        ("Nro;Luku 1;Luku 2;Tavoite\n1;4;6;10\n", "what \"Tavoite\" is"),
        ("Zahl 1;Zahl 2;Versuch 1;Versuch 2\n4;6;1;2\n", "two columns"),
        (",1,2,3,4\n,3,3,8,8\n", "a header or a hand"),
        ("[{\"numbers\": [4,\n 6}]", "broken on line 2"),
        ("{\n  \"numbers\": [\n    4,\n    6\n", "broken"),
    ] {
        run("24 solve --input -", file).refuses(cause);
    }
}

#[test]
fn json_and_csv_take_the_same_names_and_name_the_rest_once() {
    let json = "{\"Hand\":[1,2,3,4],\"target_value\":10,\"ANSWER\":\"1+2+3+4\",\"by\":0}\n";
    let csv =
        "Hand,target_value,ANSWER,by\n".to_owned() + &"1 2 3 4,10,1+2+3+4,me\n".repeat(40_000);
    for file in [json.repeat(40_000), csv] {
        let checked = run("24 check --input -", file);
        assert!(checked.out == "{\"correct\":true}\n".repeat(40_000));
        assert_eq!((checked.err.lines().count(), checked.err.matches("\"by\"").count()), (1, 1));
    }
}

#[test]
fn rows_keep_their_order_and_their_lines_on_any_number_of_threads() {
    let row = |id: usize| match id % 1000 {
        999 => format!("{{\"id\":{id}}}"),
        _ => format!("{{\"id\":{id},\"nums\":[4,6],\"answer\":\"4*6\"}}"),
    };
    let rows: Vec<String> = (0..50_000).map(row).collect();
    for (file, threads) in [(rows.join("\r\n"), 3), (format!("[{}]", rows.join(",\n")), 1)] {
        let replies = run(&format!("24 check --input - --threads {threads}"), file).rows();
        assert!(replies.iter().map(|reply| reply["id"].as_u64().unwrap()).eq(0..50_000));
        assert_eq!(replies[49_999]["line"], 50_000);
    }
}

#[test]
fn packed_files_and_workbooks_are_read() {
    let clean = solve("3 3 8 8\n1 5 5 13\n");
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(b"numbers\n3 3 8 8\n1 5 5 13\n").unwrap();
    let packed = packed.finish().unwrap();
    assert_eq!(solve(&packed[..]), clean);
    assert_eq!(solve(&packed[..packed.len() - 6]).0, 2);

    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet();
    let sheet = book.add_worksheet();
    sheet.write(0, 0, "Woche 3").unwrap();
    sheet.write_row(2, 1, ["Nr", "Zahl 1", "Zahl 2", "Zahl 3", "Zahl 4", "Ziel"]).unwrap();
    sheet.write_row(3, 1, [1, 3, 3, 8, 8, 24]).unwrap();
    sheet.write_row(5, 1, [2, 1, 5, 5]).unwrap().write(5, 5, "K").unwrap();
    assert_eq!(solve(book.save_to_buffer().unwrap()), clean);
}

#[test]
fn other_binary_files_are_refused_by_name() {
    let home = tempfile::tempdir().unwrap();
    let noise: Vec<u8> =
        (0..5000u32).map(|at| (at.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    for (bytes, kind) in [
        (&b"%PDF-1.7\n4 6\n"[..], "Portable Document Format (PDF)"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "an old Office file"),
        (b"PK\x03\x04...", "a zip archive"),
        (&noise[1..], "binary"),
    ] {
        std::fs::write(home.path().join("hands.dat"), bytes).unwrap();
        run_in(home.path(), &["24", "solve", "--input", "hands.dat"], "")
            .refuses(&format!("hands.dat: it is {kind}"));
    }
}

#[test]
fn a_reply_comes_before_the_next_row_is_sent() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfold"));
    let mut child = command
        .args(["24", "solve", "--input", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut replies) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (row, solution) in [("3 3 8 x\n", "error"), ("4 6\r\n", "6*4"), ("3 8\n\n", "8*3")] {
        input.write_all(row.as_bytes()).unwrap();
        assert!(replies.next().unwrap().unwrap().contains(solution));
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}
