{
  lib,
  step,
  repo,
  ...
}:
let
  # One step for each thing that is defined, with the blocks of all that it refers to.
  slices =
    tool: folder: marker: defines: refers:
    let
      defined = builtins.groupBy (block: toString (repo.find defines block)) (
        repo.blocks marker (repo.textOf (repo.under folder))
      );
      text = name: repo.join defined.${name};
    in
    lib.mapAttrs (
      name: _:
      step {
        inherit name;
        files."${folder}/slice" = repo.join (
          map text (repo.closure [ name ] (other: repo.find refers (text other)))
        );
        run = [
          [
            tool
            name
          ]
        ];
      }
    ) defined;
in
{
  messages = repo.named (slices "protoc" "proto" "//" "^message ([A-Za-z]+)"
    "  ([A-Z][a-z]+) "
  ) "Pb([A-Za-z]+)";
  database = repo.named (slices "migrate" "db" "--" "TABLE ([a-z_]+)"
    "REFERENCES ([a-z_]+)"
  ) "FROM ([a-z_]+)";
}
