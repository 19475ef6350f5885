"""Lark modules: a line is a function's name and its words, and `#` starts a comment. `main` runs.

'TEXT writes text, NAME calls a function, ?FLAG:NAME calls it if the flag is set, and @NAME calls
NAME_PAPER. The paper is the only flag that a job sets. Of two definitions, the later counts.
"""


def read(data, job, beside):
    lines = (line.partition("#")[0].split() for line in data.decode().splitlines())
    functions = {words[0]: words[1:] for words in lines if words}

    def run(word, paper, done):
        if word[0] == "'":
            return word[1:]
        if word[0] == "@":
            return run(f"{word[1:]}_{paper}", paper, done)
        if word[0] == "?":
            flag, _, name = word[1:].partition(":")
            return run(name, paper, done) if flag == paper else ""
        if word not in done:
            done[word] = "".join([run(each, paper, done) for each in functions[word]])
        return done[word]

    return "\0".join(run("main", paper, {}) for paper in job.words("paper")).encode()
