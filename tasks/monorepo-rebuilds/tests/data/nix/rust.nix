{
  lib,
  step,
  repo,
  vendor,
  schemas,
  rust,
  ...
}:
let
  manifestOf = name: repo.json "crates/${name}/crate.json";

  crate =
    name:
    let
      linked = repo.closure [ name ] (other: (manifestOf other).local);
      isProgram = (manifestOf name).kind == "program";
    in
    step {
      inherit name;
      files = repo.under "crates/${name}" // repo.pick (map (other: "crates/${other}/crate.json") linked);
      env = if isProgram then repo.stampedEnv else repo.env;
      uses = [
        vendor.crates
        schemas.messages
      ]
      ++ map (other: rust.${other}) (builtins.tail linked);
      run =
        map
          (tool: [
            tool
            name
          ])
          [
            "rmeta"
            "rustc"
            "cargo_test"
            "rustdoc"
          ]
        ++ lib.optional isProgram (
          [
            "link"
            name
          ]
          ++ map (other: "rlib/${other}") linked
        );
    };
in
lib.genAttrs (repo.names "crates/([^/]+)/crate.json") crate
