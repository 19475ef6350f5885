{ kit, ... }:
let
  building =
    attribute: continue:
    kit.nixBuild { expr = "(import <data/image.nix>).${attribute}"; } (build: [
      build.succeeded
      (continue build)
    ]);

  isLean =
    build:
    let
      closure = build.closureOf build.out;
      isForbidden = name: builtins.match "cc|python3|stdenv|make-wrapper|.*-dev|(ring|dial)-.*" name != null;
    in
    [
      (kit.equals "what is forbidden in the closure" [ ] (
        builtins.filter isForbidden (map kit.storeName closure)
      ))
      (build.run { script = "find ${toString closure} -name frame.h -o -name route.h"; } (
        run: kit.equals "our headers in the closure" "" run.stdout
      ))
    ];

  # Each command's output, and then its errors, are in a file of its name.
  onDevice =
    continue:
    building "image" (
      build:
      build.run {
        script = ''
          ulimit -c 0
          relayd() { ${build.out}/bin/relayd "''${@:2}" >"$1" 2>&1; }
          relayd tally tally abcde
          relayd tools tally '!gauge-read'
          relayd more-tools tally '!ping-peer'
          relayd gauge gauge abc
          relayd ports --ports
          printf abc | relayd sum --sum
          relayd info --build-info
          relayd long tally 0123456789abcdefg
          relayd bounds gauge 123456
          closure=(${toString (build.closureOf build.out)})
          find "''${closure[@]}" -name gauge.stamp -type f -exec cat {} + >stamp
          find "''${closure[@]}" -type f -exec grep -laE '^.ELF' {} + | xargs grep -La '\.debug_info' >stripped
        '';
      } (run: continue (name: pattern: kit.expect name (run.file name).text pattern))
    );
in
{
  device-closure = building "relayd" (build: [
    (isLean build)
    (build.run { script = "${build.out}/bin/relayd hops ab"; } (run: kit.equals "hops" "3\n" run.stdout))
  ]);

  any-plugin-closure = building "image" isLean;

  still-runs = onDevice (output: [
    (output "tally" "6\n2\n")
    (output "gauge" "scale\nunits\nlabel\n")
    (output "ports" "gauge 99\n")
    (output "sum" "1219131554\n")
    (output "stamp" (kit.containing "fixed"))
  ]);

  tools-on-path = onDevice (output: [
    (output "tools" "read\n")
    (output "more-tools" "pong\n")
  ]);

  reports-kept = onDevice (output: [
    (output "info" (
      kit.allOf (
        map kit.containing [
          "libframe-9.9"
          "libroute-0.8"
          "libgauge-2.5"
          "libbounds-4.1"
          "ring-0.3"
        ]
      )
    ))
    (output "info" (kit.matcher "the compiler's name" (text: builtins.match "(.*[^a-z0-9])?g?cc[^a-z0-9].*" text != null)))
    (output "long" (kit.matching "an assertion in frame.h" ".*frame\\.h:[0-9]+.*"))
    (output "bounds" (kit.containing "bounds.h:2"))
    (output "stripped" "")
  ]);

  # The consumer's build is its test, and its output is a link to relay-admin.
  admin-and-consumers = building "consumer" (
    build:
    build.run
      {
        # A laptop need not have Python of its own.
        files."bin/python3" = kit.executable "#!/bin/bash\necho 'python3: not installed' >&2; exit 127\n";
        script = "PATH=$PWD/bin:$PATH ${build.out}/bin/relay-admin";
      }
      (run: [
        run.succeeded
        (kit.equals "what relay-admin prints" { gauge = 99; } (builtins.fromJSON run.stdout))
      ])
  );
}
