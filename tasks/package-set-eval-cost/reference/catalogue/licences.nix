{ lib, util }:
with lib;
let
  permissive = id: title: {
    inherit id title;
    free = true;
    copyleft = 0;
  };
  copyleft = strength: id: title: {
    inherit id title;
    free = true;
    copyleft = strength;
  };
  unfree = id: title: {
    inherit id title;
    free = false;
    copyleft = 0;
  };
in
rec {
  all = [
    (copyleft 3 "AGPL-3.0-only" "GNU Affero General Public License v3.0")
    (permissive "Apache-2.0" "Apache License 2.0")
    (permissive "BSD-2-Clause" "BSD 2-Clause License")
    (permissive "BSD-3-Clause" "BSD 3-Clause License")
    (unfree "BUSL-1.1" "Business Source License 1.1")
    (copyleft 2 "GPL-2.0-only" "GNU General Public License v2.0")
    (copyleft 2 "GPL-3.0-or-later" "GNU General Public License v3.0 or later")
    (permissive "ISC" "ISC License")
    (copyleft 1 "LGPL-2.1-only" "GNU Lesser General Public License v2.1")
    (unfree "LicenseRef-Proprietary" "Proprietary")
    (permissive "MIT" "MIT License")
    (copyleft 1 "MPL-2.0" "Mozilla Public License 2.0")
    (permissive "Zlib" "zlib License")
  ];

  # SPDX identifiers are not case-sensitive.
  byId = groupBy (licence: toLower licence.id) all;
  find = memo (id: head byId.${toLower id} or [ (unfree id "Unknown") ]);

  isFree = util.spdx.satisfiable (id: (find id).free);

  # The choice that asks least of us. Of equal ones, the first.
  elect = memo (
    expression:
    let
      burden =
        choice: util.lists.maximum (map (licence: if licence.free then licence.copyleft else 9) choice);
    in
    head (sort (a: b: burden a < burden b) (map (map find) (util.spdx.choices expression)))
  );
}
