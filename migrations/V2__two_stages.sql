-- Whether its author's hidden results had been released when it arrived. Null if it is from schema 1.
alter table submission add column after_release boolean;

-- How often its verification has been started.
alter table set_version add column attempts integer not null default 0;

alter table regrade add column started_by bigint;
update regrade set started_by = (
    select min(audit_entry.account_id)
    from audit_entry
    join assignment on assignment.course_id = audit_entry.course_id
    where assignment.id = regrade.assignment_id
      and position(assignment.slug || ': started regrade ' || cast(regrade.id as varchar) || ' of ' in audit_entry.action) = 1);

-- A grading has two stages. The first runs the visible instances, and gives it its visible_score, its grading_report and
-- its rows of task_result. The second runs the hidden ones, gives it its score and these columns, and makes it GRADED.
alter table task_result alter column verdict drop not null;
alter table task_result alter column final_expansions drop not null;
alter table task_result alter column final_steps drop not null;
alter table task_result alter column final_cost drop not null;

-- Both columns are gzipped JSON. A grading from schema 1 has no row here: its grading_report holds every instance.
create table hidden_stage (
    grading_id bigint primary key references grading (id),
    -- What the first stage hands on to the second.
    unfinished bytea not null,
    -- The reports of the hidden instances. Null until they have run.
    report     bytea
);

-- The second stages' own queue, so that none can hold up a first stage.
create table hidden_job (
    task_name            varchar(100) not null,
    task_instance        varchar(100) not null,
    task_data            bytea,
    execution_time       timestamp(6) with time zone not null,
    picked               boolean      not null,
    picked_by            varchar(100),
    last_success         timestamp(6) with time zone,
    last_failure         timestamp(6) with time zone,
    consecutive_failures integer,
    last_heartbeat       timestamp(6) with time zone,
    version              bigint       not null,
    priority             smallint,
    primary key (task_name, task_instance)
);
create index hidden_job_due on hidden_job (execution_time);
create index hidden_job_heartbeat on hidden_job (last_heartbeat);

-- Only an account's newest password link is valid.
delete from credential
where kind = 'PASSWORD_LINK'
  and exists (
    select 1 from credential newer
    where newer.account_id = credential.account_id and newer.kind = 'PASSWORD_LINK' and newer.created_at > credential.created_at);
