{ lib, util }:
with lib;
let
  downFrom = high: low: map toString (lib.reverseList (lib.range low high));

  systemsOf =
    { wheels, ... }:
    if wheels ? only then
      [ wheels.only ]
    else
      lib.concatMap (release: map (suffix: "${wheels.prefix}_${release}_${suffix}") wheels.suffixes) (
        downFrom wheels.newest wheels.oldest
      );

  # The best first.
  supported =
    platform: minor:
    let
      own = "cp3${toString minor}";
      interpreters = [
        "${own}-${own}"
      ]
      ++ map (older: "cp3${older}-abi3") (downFrom minor 9)
      ++ [ "py3-none" ];
    in
    lib.concatMap (
      interpreter: map (system: "${interpreter}-${system}") (systemsOf platform)
    ) interpreters
    ++ [ "py3-none-any" ];

  # Each of the last three fields of the name may hold several tags, with dots between them.
  tagsOf =
    wheel:
    let
      fields = lib.reverseList (
        util.text.split "-" (lib.removeSuffix ".whl" (util.url.fileName wheel.url))
      );
      choices = index: util.text.split "[.]" (lib.elemAt fields index);
    in
    concatMap (
      python: concatMap (abi: map (system: "${python}-${abi}-${system}") (choices 0)) (choices 1)
    ) (choices 2);
in
{
  byTag =
    wheels: listToAttrs (concatMap (wheel: map (tag: nameValuePair tag wheel) (tagsOf wheel)) wheels);

  choose =
    platform: minor:
    let
      ranks = listToAttrs (
        imap0 (
          index: tag:
          nameValuePair tag [
            index
            tag
          ]
        ) (supported platform minor)
      );
    in
    offered:
    let
      fitting = util.lists.sorted (attrValues (intersectAttrs offered ranks));
    in
    if fitting == [ ] then null else offered.${elemAt (lib.head fitting) 1};
}
