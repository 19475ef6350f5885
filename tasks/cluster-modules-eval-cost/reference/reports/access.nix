# RBAC. A role takes in the rules of the roles that its selector matches, and groups hold groups.
# Both may go round in circles.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.live.rbac)
    roles
    groups
    bindings
    questions
    log
    ;

  reach =
    next: start:
    lib.catAttrs "key" (
      builtins.genericClosure {
        startSet = map (key: { inherit key; }) start;
        operator = { key }: map (key: { inherit key; }) (next.${key} or [ ]);
      }
    );
  takenIn = lib.mapAttrs (
    _: role:
    let
      wanted = util.selector.matches role.aggregates;
    in
    lib.optionals (role ? aggregates) (
      lib.filter (other: wanted roles.${other}.labels) (lib.attrNames roles)
    )
  ) roles;
  resolved = lib.mapAttrs (
    name: _: lib.concatMap (role: roles.${role}.rules) (reach takenIn [ name ])
  ) roles;
  rulesOf = name: resolved.${name};
  members = subjects: lib.filter (subject: !(groups ? ${subject})) (reach groups subjects);

  listed = value: values: lib.elem "*" values || lib.elem value values;
  grants =
    request: binding:
    binding.namespace or request.namespace == request.namespace
    && lib.any (rule: listed request.verb rule.verbs && listed request.resource rule.resources) (
      rulesOf binding.role
    );

  events = builtins.groupBy (event: event.user) log;
  wasUsed = binding: user: lib.any (event: grants event binding) (events.${user} or [ ]);
in
{
  whoCan = map (
    request:
    lib.sort lib.lessThan (
      members (lib.concatMap (binding: binding.subjects) (lib.filter (grants request) bindings))
    )
  ) questions;
  unused = map (
    binding: lib.sort lib.lessThan (lib.filter (user: !wasUsed binding user) (members binding.subjects))
  ) bindings;
}
