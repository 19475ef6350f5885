{ lib, util }:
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
    lib.mapCartesianProduct
      (
        {
          abi,
          python,
          system,
        }:
        "${python}-${abi}-${system}"
      )
      {
        python = choices 2;
        abi = choices 1;
        system = choices 0;
      };
in
{
  choose =
    platform: minor: wheels:
    let
      offered = map (wheel: wheel // { tags = tagsOf wheel; }) wheels;
      fitting = lib.concatMap (tag: lib.filter (wheel: lib.elem tag wheel.tags) offered) (
        supported platform minor
      );
    in
    if fitting == [ ] then null else lib.head fitting;
}
