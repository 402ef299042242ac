package frontier.engine.judge.trace;

import frontier.engine.problemset.Diagnosis;

/** Why a run was probably refused, and what to tell its author to try. The advice may be empty. */
public record Cause(Diagnosis diagnosis, String advice) {}
