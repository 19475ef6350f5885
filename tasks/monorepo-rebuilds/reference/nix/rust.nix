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
      manifest = manifestOf name;
      root = "crates/${name}/src/lib.rs";
      modules = [
        root
      ]
      ++ map (module: "crates/${name}/src/${module}.rs") (
        repo.find "pub mod ([a-z0-9_]+)" repo.files.${root}
      );
      view =
        keep:
        lib.genAttrs modules (
          path: repo.join (builtins.concatMap keep (repo.blocks "//" repo.files.${path}))
        );
      manifests =
        keys: names:
        lib.mapAttrs (path: _: builtins.toJSON (lib.getAttrs keys (repo.json path))) (
          repo.pick (map (other: "crates/${other}/crate.json") names)
        );
      rlibs = map (other: rust.${other}.rlib);
      interfaces = map (other: rust.${other}.rmeta);
      compile =
        tool: sources: uses:
        let
          text = repo.textOf sources;
        in
        step {
          inherit name;
          files =
            sources
            // manifests [ "local" "needs" "dev" ] linked
            // repo.pick (map (file: "crates/${name}/${file}") (repo.find "\"[.][.]/([^\"]+)" text));
          env = repo.envFor [ "RUSTFLAGS" ] text;
          uses =
            uses
            ++ schemas.messages text
            ++ lib.attrVals manifest.needs vendor.crates
            ++ interfaces manifest.local;
          run = [
            [
              tool
              name
            ]
          ];
        };
      test = compile "cargo_test" (view lib.singleton) (
        rlibs (builtins.tail linked) ++ lib.attrVals manifest.dev vendor.crates
      );
      program = step {
        inherit name;
        env = { inherit (repo.env) LDFLAGS; };
        uses = rlibs linked;
        run = [
          (
            [
              "link"
              name
            ]
            ++ map (other: "rlib/${other}") linked
          )
        ];
      };
    in
    (if isProgram then program else test)
    // {
      rlib = compile "rustc" (view (block: lib.optional (!lib.hasPrefix "#[test]" block) block)) [ ];
      rmeta = step {
        inherit name;
        files = view (
          block: if lib.hasPrefix "#[inline]" block then [ block ] else repo.find "(pub [^\n]*)" block
        );
        uses = interfaces (repo.find "pub use ([a-z]+)" repo.files.${root});
        run = [
          [
            "rmeta"
            name
          ]
        ];
      };
      checks = [
        test
        (step {
          inherit name;
          files =
            lib.genAttrs modules (path: repo.join (repo.find "((///|pub )[^\n]*)" repo.files.${path}))
            // manifests [ "description" ] [ name ];
          run = [
            [
              "rustdoc"
              name
            ]
          ];
        })
      ];
    };
in
lib.genAttrs (repo.names "crates/([^/]+)/crate.json") crate
