{ lib, util, ... }:
with lib;
{ pythonVersion, platform }:
let
  minor = util.versions.component 1 pythonVersion;
  cpu = platform.cpu.name;
  downFrom = high: low: map toString (reverseList (range low high));

  platformTags =
    if platform.kernel.name == "darwin" then
      map (release: "macosx_${release}_0_${if cpu == "aarch64" then "arm64" else cpu}") (downFrom 14 11)
    else if platform.libc == "musl" then
      map (release: "musllinux_1_${release}_${cpu}") (downFrom 2 1)
    else
      map (release: "manylinux_2_${release}_${cpu}") (downFrom 31 17);

  interpreterTags = [
    "cp3${toString minor}-cp3${toString minor}"
  ]
  ++ map (older: "cp3${older}-abi3") (downFrom minor 7)
  ++ [ "py3-none" ];

  # The most specific comes first.
  supported =
    concatMap (interpreter: map (tag: "${interpreter}-${tag}") platformTags) interpreterTags
    ++ [ "py3-none-any" ];

  # NAME-VERSION-PYTHON-ABI-PLATFORM.whl, where dots separate alternatives.
  tagsOf =
    file:
    let
      fields = map (splitString ".") (drop 2 (splitString "-" (removeSuffix ".whl" file)));
    in
    map (tag: "${tag.python}-${tag.abi}-${tag.platform}") (cartesianProduct {
      python = elemAt fields 0;
      abi = elemAt fields 1;
      platform = elemAt fields 2;
    });
in
files:
let
  offers = zipAttrs (map (file: genAttrs (tagsOf file) (_: file)) files);
  usable = filter (tag: offers ? ${tag}) supported;
in
if usable == [ ] then null else head offers.${head usable}
