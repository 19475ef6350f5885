tools:
with tools;
let
  count = scaled 36;
  majorOf = index: number "python/${toString index}/major" 1 9;
  stemOf = index: "${majorOf index}.${number "python/${toString index}/minor" 1 12}";
  versionOf =
    index:
    stemOf index
    + nth [
      ".3"
      ""
      ".1.post2"
      ".0"
      "rc1"
      ".7"
      ".2.dev4"
    ] index;
  faults = lib.genAttrs [ "hash" "missing" ] (label: faulty "python/${label}" count);

  markers = [
    "sys_platform == 'linux'"
    "python_full_version < '3.12'"
    "(os_name != 'nt' and platform_machine in 'x86_64 arm64') or python_version >= '3.13'"
    "implementation_name == 'cpython' and sys_platform not in 'win32 ${word 6}'"
    "python_version ~= '3.${number "python" 8 10}' or python_full_version == '3.11.*' and os_name == 'nt'"
  ];

  requirement =
    index: other:
    let
      turn = index + other;
    in
    {
      name = nth [
        lib.id
        lib.id
        (lib.replaceStrings [ "-" ] [ "_" ])
        lib.id
        (it: lib.toUpper (lib.replaceStrings [ "-" ] [ "._" ] it))
      ] turn (name other);
      specifier = nth [
        ">=${stemOf other}"
        "~=${majorOf other}.0"
        "==${majorOf other}.*"
        ">=0.9, !=${stemOf other}.0, <10"
        ">${stemOf other}b2"
      ] (turn / 2);
    }
    // lib.optionalAttrs (every 3 1 turn) { marker = nth markers (turn / 3); }
    // lib.optionalAttrs (every 4 2 turn) { extra = [ "fast" ]; };

  tags =
    index:
    nth [
      [ "py3-none-any" ]
      [
        "cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64"
        "cp313-cp313-manylinux_2_${number "glibc/${toString index}" 24 39}_x86_64"
        "cp313-cp313-macosx_11_0_arm64"
        "cp311-cp311-win32"
      ]
      [ "py2.py3-none-any" ]
      [
        "py3-none-any"
        "cp39-abi3-manylinux_2_12_x86_64"
        "cp310-abi3-manylinux_2_28_x86_64"
        "cp39-abi3-macosx_${number "macos/${toString index}" 11 15}_0_universal2"
      ]
      [ ]
    ] index;

  entry =
    index:
    let
      needs = if index == 0 then numbered (count / 4) (k: k + 1) else below count 3 index;
      base = "https://py.example/${name index}/${
        lib.replaceStrings [ "-" ] [ "_" ] (name index)
      }-${versionOf index}";
    in
    {
      name = name index;
      version = versionOf index;
      source = if index == 0 then { editable = "."; } else { registry = "https://py.example/simple"; };
      dependencies =
        map (requirement index) (if index == 0 then needs else lib.take 2 needs)
        ++ lib.optional (index == faults.missing) { name = "left-out"; }
        ++ lib.optional (index == count - 2) { name = name (count / 2); };
      wheels = map (tag: { url = "${base}-${tag}.whl"; }) (tags index);
    }
    // lib.optionalAttrs (index > 0 && builtins.length needs > 2) {
      optional-dependencies.fast = map (requirement index) (lib.drop 2 needs);
    }
    // lib.optionalAttrs (!every 11 0 index) {
      sdist = {
        url = "${base}.tar.gz";
        hash = "sha256:${digest (if index == faults.hash then "md5" else "sha256") base}";
        size = size base;
      };
    };
in
{
  "uv.lock" = "version = 1\n" + packageTables (numbered count entry);
}
