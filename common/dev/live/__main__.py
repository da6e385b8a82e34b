"""The process of `dev` and `replay`: `python -m common.dev.live JOB`, with the job as JSON."""

import sys

from common.core.jobs import Job

if __name__ == "__main__":
    job = Job.received()

    from common.dev.live.process import run_job

    sys.exit(run_job(job))
