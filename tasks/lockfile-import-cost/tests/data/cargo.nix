tools:
with tools;
let
  count = scaled 72;
  roots = 2;
  releases = numbered count (index: release "crate/${toString index}" index);
  # The last crates are newer majors of others.
  isSecond = index: count > 20 && index >= count - 3;
  nameOf = index: name (if isSecond index then index - 9 else index);
  releaseOf = index: nth releases index // lib.optionalAttrs (isSecond index) { major = 12; };
  idOf = index: "${nameOf index}@${show (releaseOf index)}";
  needs =
    index:
    if index < roots then
      builtins.filter (other: other >= roots && every roots index other) (numbered (count / 4 + 2) lib.id)
    else
      below count 3 index;
  faults = lib.genAttrs [ "checksum" "index" "range" "twice" ] (label: faulty "crate/${label}" count);

  targets = [
    "cfg(unix)"
    "cfg(windows)"
    ''cfg(all(unix, not(target_os = "macos")))''
    "x86_64-unknown-linux-gnu"
    ''cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_os = "${word 1}",))''
    ''cfg(not(all(target_env = "gnu", target_pointer_width = "32", not(${word 2}))))''
    "cfg(all())"
  ];

  dependency =
    index: k: other:
    let
      turn = index * 2 + k;
    in
    {
      name = nameOf other;
      req = if other == faults.range then "^99" else range ", " (releaseOf other) turn;
    }
    // lib.optionalAttrs (every 11 3 turn) {
      name = "renamed-${toString k}";
      package = nameOf other;
    }
    // lib.optionalAttrs (index >= roots && k == 1) { optional = true; }
    // lib.optionalAttrs (every 3 0 turn) { target = nth targets (turn / 3); }
    // lib.optionalAttrs (every 5 2 turn) { default_features = false; }
    // lib.optionalAttrs (every 4 1 turn) {
      features = [ (nth [ "full" "alloc" "extra-${word 4}" ] index) ];
    }
    // lib.optionalAttrs (every 7 5 turn) { kind = nth [ "build" "dev" ] index; };

  manifest =
    index:
    let
      deps = lib.imap0 (dependency index) (needs index);
      to = k: make: lib.optional (k < builtins.length deps) (make (nth deps k).name);
    in
    {
      inherit deps;
      features = {
        default = [ "std" ];
        std = [ "alloc" ] ++ to 0 (it: "${it}/std") ++ to 1 (it: "${it}?/full");
        alloc = [ ];
        "extra-${word 4}" = to 1 (it: nth [ "dep:${it}" "${it}/alloc" ] index);
        full = [
          "std"
          "extra-${word 4}"
        ];
      };
      license = licence "crate/${toString index}" index;
      size = size "crate/${toString index}";
    }
    // lib.optionalAttrs (every 9 4 index) { links = word (lib.mod index 45); };

  entry =
    index:
    {
      name = nameOf index;
      version = show (releaseOf index);
      dependencies = map (
        other: nameOf other + lib.optionalString (other >= count - 12) " ${show (releaseOf other)}"
      ) (needs index);
    }
    // lib.optionalAttrs (index >= roots) {
      source = "registry+https://crates.example/index";
      checksum =
        (
          if index == faults.checksum then
            hex: "g${lib.substring 1 63 hex}"
          else if every 13 5 index then
            lib.toUpper
          else
            lib.id
        )
          (digest "sha256" (idOf index));
    };
in
{
  "Cargo.lock" = "version = 4\n" + packageTables (numbered count entry ++ [ (entry faults.twice) ]);
  "crates.json" = builtins.toJSON (
    removeAttrs (lib.listToAttrs (
      numbered count (index: lib.nameValuePair (idOf index) (manifest index))
    )) [ (idOf faults.index) ]
  );
}
