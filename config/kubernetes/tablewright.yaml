# Replicas of the HTTP endpoint on one PostgreSQL. docs/hosting/operations.md says what to fill in.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tablewright
spec:
  replicas: 2
  selector:
    matchLabels: { app: tablewright }
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels: { app: tablewright }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app: tablewright }
      volumes:
        - { name: no-data, emptyDir: {} }
      containers:
        - name: bot
          image: tablewright:0.2.0
          args: [serve, --http, "0.0.0.0:8080", --status, "0.0.0.0:9090"]
          envFrom:
            - secretRef: { name: tablewright }
          # Named here, a missing key stops the pod. Otherwise the image's own SQLite file would stand in.
          env:
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef: { name: tablewright, key: DATABASE_URL }
          # Nothing can be stored in a file that would vanish with the pod.
          volumeMounts:
            - { name: no-data, mountPath: /data, readOnly: true }
          ports:
            - { name: http, containerPort: 8080 }
            - { name: status, containerPort: 9090 }
          # Neither probe uses /healthz: most commands work without the database, so its outage must not take every replica away.
          readinessProbe:
            tcpSocket: { port: http }
            periodSeconds: 5
          livenessProbe:
            httpGet: { path: /livez, port: status }
            periodSeconds: 10
          lifecycle:
            # The load balancer needs a moment to stop sending.
            preStop:
              exec: { command: [sleep, "5"] }
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { cpu: "2", memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: tablewright
spec:
  selector: { app: tablewright }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tablewright
spec:
  minAvailable: 1
  selector:
    matchLabels: { app: tablewright }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: tablewright
spec:
  tls:
    - { hosts: [bot.example.com], secretName: tablewright-tls }
  rules:
    - host: bot.example.com
      http:
        paths:
          - path: /interactions
            pathType: Exact
            backend:
              service:
                name: tablewright
                port: { name: http }
