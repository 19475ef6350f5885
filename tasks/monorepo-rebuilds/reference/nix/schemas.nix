{ step, repo, ... }:
with repo;
let
  definitions = blocks "//" (matching "proto/.*");
  statements = blocks "--" (matching "db/.*");
  fields =
    name:
    concatLines (
      sorted (find "\n(  [^\n]* = [0-9]+)" (toString (keep "message ${name} .*" definitions)))
    );

  about =
    name:
    let
      own = keep "(CREATE|ALTER) TABLE ${name}[ \n].*" statements;
    in
    paragraphs (
      foldr (column: omit ".* (ADD|DROP) ${column}[ ,;\n].*") own (find " DROP ${word}" (toString own))
    );
in
{
  # The steps for the messages that a text names.
  messages =
    text:
    map (
      name:
      plain "protoc" name {
        "proto/all" = concatMapStrings (other: "message ${other} {\n${fields other}\n") (
          closure [ name ] (other: grab "  (repeated )?([A-Z][^ ]+) .*" (lines (fields other)))
        );
      }
    ) (grab "Pb(.+)" (words text));

  database =
    name:
    plain "migrate" name {
      "db/all" = paragraphs (
        map about (closure [ name ] (other: find "REFERENCES ${word}" (about other)))
      );
    };
}
