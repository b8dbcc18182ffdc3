web: glee-site serve --web-only --port $PORT
worker: glee-site worker --queues scripted,model
batch: glee-site worker --queues batch
scheduler: glee-site scheduler
