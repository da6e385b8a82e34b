"""Runs a plain Ursina app: `python -m common.dev.plain JOB`, with the job as JSON."""

import sys

from common.core.jobs import Job

if __name__ == "__main__":
    job = Job.received()

    from common.dev.plain.process import run_job

    sys.exit(run_job(job))
