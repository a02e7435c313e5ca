use super::*;

#[test]
fn list_formats_parse_to_same_shapes() {
    let lists = [
        "# 1D\n4096\n# 2D\n127,129\n512, 512 # square\n",
        "4096\r\n\r\n127x129\r\n512 × 512",
        "2^12\r127X129\r512*512\r",
        "2**12\n\t127 129\n  512   512\n",
        "4.096000e+03\n1.27e+02 1.29e+02\n5.12e+02 5.12e+02\n",
        "(4096,)\n(127, 129)\n[512, 512]\n",
        "FFT sizes,,\n,,\nnx,ny,nz\n4096,,\n127,129,\n512,512,\n,,\n",
        "sep=;\nX;Y\n4096,00;\n127;129\n512;512\n",
        "n1\tn2\n4096.0\t\n127.0\t129.0\n\"512\"\t\"512\"\n",
        ",nx,ny\n0,4096,\n1,127,129\n2,512,512\n",
        "ID,Width,Height,Notes\n1,4096,,long\n2,127,129,\"odd, prime\"\n3,512,512,\n",
        "nx,ny,state\n4096,,done\n127,129,done\n512,512,open\n",
        "layer,Shape,calls\na,4096,7\nb,\"(127, 129)\",8\nc,512x512,9\n",
        "#,nx,ny\n1,4096,\n2,127,129\n3,512,512\n",
        "layer,nx,ny\nconv1,4096\nfc2,127,129\nn,512,512\n",
        "name,nx,ny\n#1,4096,\n# old,8,8\n#comment\nrun #2,127,129 # odd, prime\nb,512,512",
        "nx,ny # dimensions, in order\n4096\n#8,8\n127,129\nnx,ny\n512,512\n",
        "size,calls\n4096,7\n127x129,120\n512x512,1\n",
        "shape,notes\n4096,ok\n127x129,\"slow; check\"\n512x512,\"two\nlines\"\n",
        "Shapes,,\nname,Height (px),Width (px)\na,4096,\nb,127,129\nc,512,512\n",
        "n,shape,size\n1,torch.Size([4096]),1\n2,127x129,2\n3,512 512,3\n",
        "dim_0;dim_1;time, ms\n4096;;0,5\n127;129;1,5\n512;512;2,5\n",
        "# n, the length\n4096\n127,129\n512,512\n",
        "nx ny\n-----\n4096\n127;129\n512\t512\n",
        "\"# saved, as a cell\"\nshape\n4096\n127,129\n512,512\n",
    ];
    for text in lists {
        let list = parse_list(text).unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
        assert_eq!(list.shapes, [vec![4096], vec![127, 129], vec![512, 512]], "{text:?}");
    }
}

#[test]
fn ambiguous_input_error_has_line_number() {
    let cases = [
        ("8\n\"65,536\"", "write 65536 or 65x536"),
        ("8\n1,024", "thousands"),
        ("8\n1 024", "thousands"),
        ("8\n1,200x1,920", "not a positive integer"),
        ("4096\n65,536", "write 65536 or 65x536"),
        ("4096\n65 536", "write 65536 or 65x536"),
        ("size\n1,920\n16,384", "ambiguous"),
        ("480,640\n262,144", "ambiguous"),
        ("size,calls\n1,920,7", "more cells"),
        ("Sizes,,\n480,320,", "more cells"),
        ("name,nx,ny\nTotal,607,449", "\"Total\""),
        ("nx,note\n8,\"open\n16,b", "not closed"),
        ("title\nfoo,bar\n8,8", "[\"foo\", \"bar\"]"),
        ("title\nbatch,calls\n8,8", "none of the columns"),
        ("title\nn,nx,ny\n1,8,8", "more than one way"),
        ("title\nx,y,width,height\n1,1,8,8", "more than one way"),
        ("title\nnx,ny,nx\n8,8,8", "more than one way"),
        ("title\nsize calls\n1024 7", "title or a header"),
        ("8\n1.000", "not a positive integer"),
        ("8\n1.05E+06", "not a positive integer"),
        ("8\n64x64,128x128", "one shape per line"),
        ("8\n(1, 2), (3, 4)", "one shape per line"),
        ("8\n\"64\n64\"", "not closed"),
        ("8\nTotal", "not a positive integer"),
        ("8\n()", "missing"),
        ("8,8\n,8", "missing"),
        ("id;size\n1;65 536", "write 65536 or 65x536"),
        ("name,nx\nTOTAL (2),8", "summary"),
        ("size,calls\n\"65,536\",7", "ambiguous"),
        ("nx,ny\n,8\n8,8", "missing"),
        ("8\n8,#N/A", "not a positive integer"),
        ("size\nNaN\n8", "not a positive integer"),
        ("nx,ny\nabout 64,\n8,8", "not a positive integer"),
        ("# first\n1O24x8\n8", "not a positive integer"),
        ("# first\n-4\n8", "not a positive integer"),
        ("# first\n4x\n8", "not a positive integer"),
        ("# first\n4x0\n8", "zero"),
        ("# first\n0\n8", "zero"),
        ("# first\n2^70\n8", "overflows"),
    ];
    for (text, expected_cause) in cases {
        let (line, message) = parse_list(text).expect_err(text);
        assert!(line == 2 && message.contains(expected_cause), "{text:?}: line {line}: {message}");
    }
}

#[test]
fn comma_is_dimension_separator_if_unambiguous() {
    let parse_shapes = |text| parse_list(text).unwrap().shapes;
    assert_eq!(parse_shapes("64,128\n32,32"), [[64, 128], [32, 32]]);
    assert_eq!(parse_shapes("480,640\n128,128"), [[480, 640], [128, 128]]);
    assert_eq!(parse_shapes("nx,ny\n65,536\n\"1,920\",\"1,080\""), [[65, 536], [1920, 1080]]);
    assert_eq!(parse_shapes(",8,8\n,4,6"), [[8, 8], [4, 6]]);
}

#[test]
fn ignored_numbers_produce_warning() {
    let list_warnings = |text| parse_list(text).unwrap().warnings;
    assert_eq!(list_warnings("N=1024\n8"), [(1, "parsed as a title, not as a shape".into())]);
    assert!(list_warnings("time,nx\n4,8")[0].1.ends_with("ignoring [\"time\"]"));
    assert_eq!(list_warnings("id,nx,note\n1,8,slow"), []);
}

#[test]
fn non_shape_columns_do_not_affect_shapes() {
    let mut random = fastrand::Rng::with_seed(0);
    let other_headings = ["#", "", "name", "calls", "time (ms)", "notes; misc"];
    let other_cells =
        ["", "7", "conv1", "#2", "8x8", "a, b", "a; b", "a\tb", "5\" disk", "a\nb", "n"];
    let schemes: [&[&str]; 4] =
        [&["size"], &["nx", "ny"], &["N", "C", "H", "W"], &["batch", "height", "width"]];
    for _ in 0..500 {
        let scheme = random.choice(schemes).unwrap();
        let expected: Vec<Vec<usize>> =
            (0..3).map(|_| scheme.iter().map(|_| random.usize(1..2000)).collect()).collect();
        let mut rows: Vec<Vec<String>> = vec![scheme.iter().map(|&name| name.into()).collect()];
        rows.extend(expected.iter().map(|shape| shape.iter().map(usize::to_string).collect()));
        for heading in random.choose_multiple(other_headings, 3) {
            let column = random.usize(..=rows[0].len());
            rows[0].insert(column, heading.into());
            for row in &mut rows[1..] {
                row.insert(column, random.choice(other_cells).unwrap().into());
            }
        }
        let mut writer = csv::WriterBuilder::new();
        writer.delimiter(random.choice(*b",;\t").unwrap());
        let mut writer = writer.from_writer(Vec::new());
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let text = text.replace('\n', random.choice(["\n", "\r\n", "\r"]).unwrap());
        assert_eq!(parse_list(&text).map(|list| list.shapes), Ok(expected), "{text:?}");
    }
}
