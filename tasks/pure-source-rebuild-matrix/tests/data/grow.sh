# shellcheck shell=bash disable=SC2016
# Adds members, schemas, pages and a hook to the tree in the current folder.
put() {
  [[ -d ${1%/*} ]] || mkdir -p "${1%/*}"
  printf '%b' "$2" >"$1"
}

put libs/c++/member.toml 'schemas = ["tax/rate"]\n'
put libs/c++/README.md 'rates\n'
put libs/core-data/member.toml ''
put libs/core-data/share/table 'table\n'
put apps/audit/member.toml 'needs = ["core", "c++"]\nschemas = ["trail", "summary"]\ndescription = "Follow the money"\n'
put apps/audit/bin/audit '#!/bin/bash\nsource @core@/lib/core.sh\necho "audit $(core_revision)"\ncore_join @c++@/share/fields/tax/rate\n'
put apps/audit/share/tests/sample 'sample\n'
put apps/audit/share/README.md 'shipped\n'
put apps/audit/share/member.toml '# shipped\n'
put apps/audit/share/example.nix '{ }\n'
put apps/audit/tests.txt 'shipped\n'
put 'apps/audit/.odd name' 'shipped\n'
put apps/audit/share/sample~ 'litter\n'
put apps/audit/README.md 'audit\n'
put apps/audit/tests/reads.sh '[[ $(<data/README.md) == expected && -x $package/bin/audit ]]\n'
put apps/audit/tests/data/README.md 'expected\n'
chmod +x apps/audit/bin/audit
ln -s tests/sample apps/audit/share/link
ln -s . apps/audit/share/current

put schemas/trail.schema 'field who\n\tinclude  deep/a   # first\n# include unused\nfield why # include unused\ninclude deep/b'
put schemas/deep/a.schema 'field a\ninclude deep/er/leaf#last\n'
put schemas/deep/b.schema 'include deep/er/leaf\ninclude trail\nfield b\n'
put schemas/deep/er/leaf.schema 'field leaf\n'
put schemas/tax/rate.schema 'field rate\n  include common/money\n'
put schemas/unused.schema 'field unused\n'

put docs/tests/deep/README.md 'page\n'
put docs/guide/figure.svg '<svg/>\n'
put vendor/buildkit/hooks/mark.sh 'echo marked >"$out/.mark"\n'

# A member whose schemas, tests and page all lie elsewhere, and which ships a link to a folder.
put libs/archive/member.toml 'schemas = ["former"]\n'
put schemas/v2/record.schema 'field record\ninclude latest/stamp\n'
put schemas/v2/stamp.schema 'field stamp\n'
put shared/suite/reads.sh '[[ $(<"books/it\x27s q1.csv") == q1 && $(books/sum) == sum && $(<books/rates) == rates ]]\n'
put "shared/books/it's q1.csv" 'q1\n'
put shared/books/sum '#!/bin/bash\necho sum\n'
put shared/rates.txt 'rates\n'
put shared/archive.txt 'archive\n'
put './CHANGE LOG' 'changes\n'
put 'rfcs/first one.md' 'first\n'
chmod +x shared/books/sum
ln -s v2/record.schema schemas/former.schema
ln -s v2 schemas/latest
ln -s ../../shared/suite libs/archive/tests
ln -s ../../shared/archive.txt libs/archive/README.md
ln -s ../../shared/books libs/archive/books
ln -s ../books shared/suite/books
ln -s ../rates.txt shared/books/rates
ln -s '../CHANGE LOG' docs/changes.md
ln -s ../rfcs docs/design
