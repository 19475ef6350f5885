"""Time zones: `YEARS MONTH DAY OFFSET NAME` is a change of the clock, and `use FILE` takes in another's.

YEARS is a year, or FIRST:LAST:STEP.
"""


def changes(data, beside):
    for line in data.decode().splitlines():
        words = line.partition("#")[0].split()
        if words and words[0] == "use":
            yield from changes(beside(words[1]), beside)
        elif words:
            first, last, step = words[0].split(":") if ":" in words[0] else (words[0], words[0], 1)
            for year in range(int(first), int(last) + 1, int(step)):
                yield year, words[1:]


def read(data, job, beside):
    """For each of the job's years, the time that holds as it starts, and its changes."""
    years = {}
    for year, change in changes(data, beside):
        years.setdefault(year, []).append(change)

    def during(year):
        return sorted((int(month), int(day), int(offset), name) for month, day, offset, name in years.get(year, ()))

    return [(during(max(filter(year.__gt__, years)))[-1][2:], during(year)) for year in job.numbers("year")]
