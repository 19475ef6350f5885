tools:
with tools;
let
  count = scaled 36;
  # Some modules are inside others.
  pathOf =
    index:
    if every 6 5 index then
      "${pathOf (index - 1)}/${word index}"
    else
      "${nth [ "git.example" "code.example/x" "git.example/BigCorp" ] index}/${name index}";
  versionOf =
    index: k:
    let
      label = "go/${toString index}/${toString k}";
    in
    if k == 2 && every 3 0 index then
      "v1.${number "go/${toString index}" 8 11}.0-0.2026${number label 1000 1228}-${
        lib.substring 0 12 (digest "sha1" label)
      }"
    else
      "v1.${toString (draw.between "go/${toString index}" 8 11 - lib.mod k 2)}.${
        toString (k * draw.between label 1 6)
      }";
  module = index: k: "${pathOf index}@${versionOf index k}";
  each = make: lib.concatLists (numbered count (index: lib.concatLists (numbered 3 (make index))));
  unsummed = faulty "go/sum" count;
  sum =
    index: k: suffix:
    "${pathOf index} ${versionOf index k}${suffix} h1:${
      lib.removePrefix "sha256-" (sri "sha256" (module index k + suffix))
    }";
in
{
  "go.graph" = lines (
    numbered (count / 3) (index: "example.org/app ${module index (lib.mod index 3)}")
    ++ each (
      index: k:
      map (other: "${module index k} ${module other (lib.mod (index + other + k) 3)}") (
        below count 2 index
      )
    )
  );
  "go.sum" = lines (
    each (
      index: k:
      lib.optionals (index != unsummed) (
        lib.optional (k != 1) (sum index k "") ++ [ (sum index k "/go.mod") ]
      )
    )
  );
  "go.imports" = lines (
    each (
      index: k: [
        (
          pathOf index
          + nth [
            ""
            "/internal/${word k}"
            (if every 9 0 index then "x/api" else "/api")
          ] k
        )
      ]
    )
  );
}
