#!/bin/sh
# Fills corpus/ from the templates and from boards that the given binary makes: fuzz/seed.sh target/debug/puzzlesheet
set -eu
export LC_ALL=C
binary=$(realpath "$1")
cd "$(dirname "$0")"
mkdir -p corpus/spec corpus/list corpus/boards
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

cp ../templates/*.yaml corpus/spec
printf 'pupils_file: a.csv\npuzzles:\n- &a {type: word-search, words_file: a.csv, column: A}\n- <<: *a\n\0Name\nEva\nTom\n' >corpus/spec/files
printf 'title: No. #1\npupils:\n- {group: Owls, level: hard, pupils: 2}\n- Eva: easy\npuzzles:\n- type: maze\n  score: 40-50\n' >corpus/spec/groups
printf 'puzzles:\n- type: word-search\n  words:\n    oak\n    ash\n' >corpus/spec/lines
"$binary" generate maze --quiet --keys none --paper a5 -o "$scratch/a.png"
{ printf 'puzzles: [{type: nonogram, picture: a.png}]\0' && cat "$scratch/a-1.png"; } >corpus/spec/picture

printf 'a.txt\nTrees:\n1. oak - a tree\n2) ash\tgrey\n• elm, yew; fir\nWeek 2\nOak\n' >corpus/list/text
printf 'a.txt\nClass 2A\nDiaz, Eva (hard)\nKing, Tom, Jr.\nAnn: easy\n' >corpus/list/register
printf 'a.csv\nToys;\n;\nWord;Clue\ntop;"spins; fast"\nb\344r;round\n' >corpus/list/table
printf 'a.csv First name\n#,Surname,First name,Level\n1,Diaz,Eva,hard\n2,King,Tom,\n' >corpus/list/class
printf 'a.txt\n\377\376o\0a\0k\0\r\0\n\0a\0s\0h\0' >corpus/list/utf-16
types=http://schemas.openxmlformats.org/officeDocument/2006/relationships
link() { printf '<Relationships><Relationship Id="a" Type="%s" Target="%s"/></Relationships>\0' "$types/$1" "$2"; }
{
    printf 'parts\n<worksheet><dimension ref="A1:B2"/><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c>'
    printf '<c r="B1" t="inlineStr"><is><t>Clue</t></is></c></row><row><c><v>1066</v></c><c s="0" t="n"><f>1</f><v>4</v></c>'
    printf '</row></sheetData></worksheet>\0<sst count="1" uniqueCount="1"><si><t>Word</t></si></sst>\0'
    printf '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[h]:mm"/></numFmts><cellXfs><xf numFmtId="164"/></cellXfs></styleSheet>\0'
    printf '<workbook xmlns:r="%s"><sheets><sheet name="Toys" r:id="a"/></sheets></workbook>\0' "$types"
    link worksheet worksheets/sheet1.xml
    link officeDocument xl/workbook.xml
} >corpus/list/workbook

for kind in $("$binary" levels | grep -E '^[a-z-]+$'); do
    case $kind in
        word-search | crossword | scramble | missing-letters) options=--theme=farm ;;
        cryptogram) options='--text=Bees dance to share directions' ;;
        *) options= ;;
    esac
    for level in easy hard; do
        generate() { "$binary" generate "$kind" --level $level --seed 1 --quiet ${options:+"$options"} "$@"; }
        { echo "$kind" && generate; } >"corpus/boards/$kind-$level-text"
        { echo "$kind" && generate --json; } >"corpus/boards/$kind-$level-record"
        generate --pupils Eva --keys none -o "$scratch/a.pdf"
        sed -n 's/.*puzzlesheet-boards \([^)]*\).*/\1/p' "$scratch/a.pdf" | base64 -d | zlib-flate -uncompress >"corpus/boards/$kind-$level-stored"
    done
done
cp "$scratch/a.pdf" corpus/boards/pdf
for words in 'שָׁלוֹם,מלך,חלון' 'سلام,قلم,معلم' 'कमल,नमक,विद्यालय' 'น้ำตก,ดอกไม้,แมว'; do
    for kind in word-search crossword scramble; do
        { echo $kind && "$binary" generate $kind --words "$words" --seed 1 --quiet; } >"corpus/boards/$kind-${words%%,*}"
    done
    printf 'a.txt\n%s\n' "$words" >"corpus/list/${words%%,*}"
    printf 'puzzles: [{type: word-search, words: [%s]}]\n' "$words" >"corpus/spec/${words%%,*}"
done
printf 'maze\n+  +--+\n|S    |\n+--+  +\n|   G |\n+--+  +\n\n#S###\n#   #\n###E#\n' >corpus/boards/maze-drawn
printf 'nonogram\n2x2:2/1/2/1\n\n#.\n##\n' >corpus/boards/nonogram-drawn
mkdir -p corpus/sums
count=0
for sum in '7 x 8 = 56' '1½ + 3/4 of 12' '2,5 : (□ - 1) = 5' '3(n - 2) = n + 1' '√49 + 2^3 - 15% of 80' 'Why? So'; do
    count=$((count + 1))
    printf %s "$sum" >corpus/sums/$count
done
