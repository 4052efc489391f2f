apiVersion: apps/v1
kind: Deployment
metadata:
  name: minesweeper
spec:
  # The autoscaler owns the number of replicas.
  selector:
    matchLabels: {app: minesweeper}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app: minesweeper}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # The Service would otherwise add variables named MINESWEEPER_*.
      enableServiceLinks: false
      # More than the drain delay and the shutdown timeout together.
      terminationGracePeriodSeconds: 20
      containers:
        - name: minesweeper
          image: minesweeper:1 # replace with the image that you pushed
          ports:
            - {name: http, containerPort: 8080}
          env:
            # Requests still arrive while the pod is being taken out of the Service.
            - {name: MINESWEEPER_DRAIN_DELAY, value: 5s}
            # Without this Secret, all routes but /games work.
            - name: MINESWEEPER_STORE
              valueFrom:
                secretKeyRef: {name: minesweeper, key: store, optional: true}
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 3
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {cpu: "2", memory: 512Mi}
          securityContext:
            runAsNonRoot: true
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
---
apiVersion: v1
kind: Service
metadata:
  name: minesweeper
spec:
  selector: {app: minesweeper}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: minesweeper
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: minesweeper}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
