# RBAC. A role takes in the rules of the roles that its selector matches, and groups hold groups.
# Both may go round in circles.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (site.live.rbac)
    roles
    groups
    bindings
    questions
    log
    ;

  takenIn = mapAttrs (
    name: _:
    attrNames (
      lib.filterAttrs (
        _: other: roles.${name} ? aggregates && util.selector.matches roles.${name}.aggregates other.labels
      ) roles
    )
  ) roles;
  rulesOf = mapAttrs (
    name: _:
    concatMap (role: roles.${role}.rules) (
      lib.converge (found: lib.unique (found ++ concatMap (role: takenIn.${role}) found)) [ name ]
    )
  ) roles;
  members =
    subjects:
    lib.filter (subject: !(groups ? ${subject})) (
      lib.converge (
        found: lib.unique (found ++ lib.concatMap (subject: groups.${subject} or [ ]) found)
      ) subjects
    );

  listed = value: values: lib.elem "*" values || lib.elem value values;
  grants =
    request: binding:
    binding.namespace or request.namespace == request.namespace
    && lib.any (rule: listed request.verb rule.verbs && listed request.resource rule.resources) (
      rulesOf.${binding.role}
    );

  wasUsed = binding: user: lib.any (event: event.user == user && grants event binding) log;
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
